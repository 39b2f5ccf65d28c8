#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
  int number;
  if (argc != 2) return puts(NAME) > 0;
  number = atoi(argv[1]);
  puts(number >= 0 ? "positive" : number < 0 ? "negative" : "zero");
  return 0;
}
