#include <stdio.h>
static const int fares[][3] = {12, 47, 31, 80, 25, 66, 19, 53, 74, 38, 91, 20};
int main(void) {
  int row = 0, column = 0;
  scanf("%d %d", &row, &column);
  printf("%d\n", fares[row][column]);
  printf("%zu rows of %zu\n", sizeof fares / sizeof *fares, sizeof *fares / sizeof **fares);
}
