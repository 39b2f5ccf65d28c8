#include <stdio.h>
int main(void) {
  int step = 0, last = 0;
  scanf("%d %d", &step, &last);
  int at = 0;
  do {
    printf("%d\n", at);
    at += step;
  } while (at < last);
  printf("%d %d %d\n", step, last, at);
}
