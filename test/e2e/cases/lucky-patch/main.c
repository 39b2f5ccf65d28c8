#include <stdio.h>
int main(void) {
  int room[2000], *best = room, n = 0;
  *best = 100;
  while (scanf("%d", &n) == 1) *best = n > *best ? n : *best;
  printf("%d\n", *best);
}
