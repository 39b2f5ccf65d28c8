#include <stdio.h>
int main(void) {
  int code = 0;
  scanf("%d", &code);
  switch (code) {
    case -1: puts("retry"); break;
    case 0: puts("done"); break;
    case 1: puts("busy"); break;
    default: printf("unknown %d\n", code);
  }
}
