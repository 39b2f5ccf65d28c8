#include <stdlib.h>

int limit(void);

int main(int argc, char** argv) {
  const int fits = atoi(argv[1]) < limit();
  return argc != 3 || fits != atoi(argv[2]);
}
