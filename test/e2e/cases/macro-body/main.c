#include <stdio.h>
#define LARGER(a, b) ((a) < (b) ? (a) : (b))
int main(void) {
  int x = 0, y = 0;
  scanf("%d %d", &x, &y);
  printf("%d %d\n", LARGER(x, y), LARGER(x, 5));
}
