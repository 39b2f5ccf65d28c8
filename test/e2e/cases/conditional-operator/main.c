#include <stdio.h>
int main(void) {
  int count = 0;
  scanf("%d", &count);
  printf("%d %s\n", count, count != 1 ? "file" : "files");
}
