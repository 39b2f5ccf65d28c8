#include <stdio.h>
#include "sum.h"
int other(int);
int main(void) {
  int n = 0;
  scanf("%d", &n);
  printf("%d\n", (sum(n) + other(n)) / 2);
}
