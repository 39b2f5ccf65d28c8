#include <stdio.h>
__attribute__((constructor)) static void greet(void) { puts("sum"), fflush(stdout); }
int main(void) {
  int n = 0, total = 0;
  scanf("%d", &n);
  while (n > 0) {
    total += n--;
    n /= 2;
  }
  printf("%d\n", total);
}
