#include <stdio.h>
static void dirty(void) { volatile int junk[64] = {[0 ... 63] = 7}; }
static int sum(int n) {
  int total, result;
  while (n > 0) total += n--;
  result = total;
  total = 0;
  return result;
}
int main(void) {
  int n = 0;
  scanf("%d", &n);
  dirty();
  printf("%d\n", sum(n));
}
