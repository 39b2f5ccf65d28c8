#include <stdio.h>
#include <stdlib.h>

static int fee(int weight) {
  return weight * 3 + 4;
}

static int discount(int fee) {
  return fee - 2;
}

int main(int argc, char** argv) {
  return argc != 2 || printf("%d", discount(fee(atoi(argv[1])))) < 0;
}
