#include <stdlib.h>

int main(int argc, char** argv) {
  int age = atoi(argv[1]);
  return argc == 3 && (age > 18) != atoi(argv[2]);
}
