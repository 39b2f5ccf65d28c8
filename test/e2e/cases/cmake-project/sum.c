#include "sum.h"
#include "config.h"

int sum(int n) {
  int total = START;
  while (n > 0) {
    total += n--;
    n /= 2;
  }
  return total;
}
