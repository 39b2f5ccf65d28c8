#include <stdio.h>
#include "inc/sum.h"
int main(void) {
  int n = 0;
  scanf("%d", &n);
  printf("%d\n", sum(n));
}
