#include <stdio.h>
int main(void) {
  if (getchar() == 'e') puts("An error occured");
}
