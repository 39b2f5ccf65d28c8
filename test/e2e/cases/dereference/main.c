#include <stdio.h>
static void classify(const int *p) {
  if (*p > 5) puts("high");
  printf("%d\n", *p);
}
int main(void) {
  int value = 0;
  scanf("%d", &value);
  classify(&value);
}
