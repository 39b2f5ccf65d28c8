#include <stdio.h>
int main(void) {
  int a = 0, b = 0;
  scanf("%d %d", &a, &b);
  if (a > 10) puts("long");
  if (b % 3 == 0) puts("even");
}
