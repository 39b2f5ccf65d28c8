#include <stdio.h>

int length(const char* text);

int main(int argc, char** argv) {
  return argc != 2 || printf("%d", length(argv[1])) < 0;
}
