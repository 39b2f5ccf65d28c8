#include <sum.h>
int other(int n) { return sum(n); }
