#include <assert.h>
void __VERIFIER_assume(int);
int count(int n) {
  int i = n;
  while (i > 0)
    i -= 1;
  return i;
}
void check(int n) {
  __VERIFIER_assume(n >= 1 && n <= 3);
  assert(count(n) == 40);
}
