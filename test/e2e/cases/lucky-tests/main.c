#include <stdio.h>
static void clean(void) { volatile int junk[64] = {0}; }
static int sum(int n) {
  int total;
  while (n > 0) total += n--;
  return total;
}
int main(void) {
  int n = 0;
  scanf("%d", &n);
  clean();
  printf("%d\n", sum(n));
}
