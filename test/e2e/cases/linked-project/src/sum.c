#include <stdlib.h>
int main(int count, char** words) {
  int n = atoi(words[1]), total = 0;
  while (n > 0) {
    total += n--;
    n /= 2;
  }
  return total;
}
