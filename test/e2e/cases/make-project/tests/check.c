#include <stdlib.h>
#include "sum.h"

int main(int count, char** words) {
  if (count != 3 || sum(atoi(words[1])) != atoi(words[2])) return 1;
  return 0;
}
