#include <stdio.h>
struct counter {
  unsigned ticks : 3;
};
int main(void) {
  unsigned start = 0;
  scanf("%u", &start);
  struct counter counter = {start};
  counter.ticks++;
  printf("%d\n", counter.ticks);
}
