#include <stdio.h>
#include <stdlib.h>

int unwritten(int n);
static int twice(int n) { return n + n; }
static int next(int n) { return n + 1; }

static int answer(int n) {
  return next(n);
}

int main(int argc, char** argv) { return argc != 2 || printf("%d", answer(atoi(argv[1]))) < 0; }
