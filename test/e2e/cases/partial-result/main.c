#include <stdio.h>
int main(void) {
  int c = getchar();
  c++;
  putchar(c);
}
