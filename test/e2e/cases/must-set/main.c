#include <assert.h>
void foo(int x, int w) {
  int t = 0;
  int y = x - 3;
  int z = x + 3;
  if (w > 3) {
    t = z + w;
    assert(t < x);
    y = y + 10;
  }
  assert(y > z);
}
