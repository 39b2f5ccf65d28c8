#include <stdio.h>
#define CAP 9
int main(void) {
  int n = 0;
  scanf("%d", &n);
  if (n > CAP /* inclusive */ && n < 0x40) puts("in");
  printf("%d\n", CAP);
}
