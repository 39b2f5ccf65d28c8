#include <stdio.h>
#include <unistd.h>
int main(void) {
  if (getchar() == 's') usleep(1300000);
  puts("done");
}
