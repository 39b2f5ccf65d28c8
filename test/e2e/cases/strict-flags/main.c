#include <stdio.h>
int main(void) {
  int n, half = 2;
  if (scanf("%d", &n) != 1) return 1;
  n /= half;
  n++;
  printf("%s %d\n", PKG, n);
  return 0;
}
