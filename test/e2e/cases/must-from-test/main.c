#include <stdio.h>
int main(void) {
  int n = 0, row[3] = {0, 0, 0};
  scanf("%d", &n);
  int twice = n + n;
  int square = n * 3;
  row[n % 2] = square;
  printf("%d\n", row[0]);
  printf("%d\n", twice);
}
