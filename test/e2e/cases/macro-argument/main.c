#include <stdio.h>
#define SQUARE(x) ((x) * (x))
int main(void) {
  int a = 0, b = 0;
  scanf("%d %d", &a, &b);
  printf("%d %d %d\n", a, b, SQUARE(a));
  printf("%d\n", SQUARE(a + b));
}
