#include <assert.h>

int clamp(int value, int low, int high) {
    if (value < low)
        return low;
    if (value < high)
        return high;
    return value;
}

void __VERIFIER_assume(int condition);

void check(int value, int low, int high) {
    __VERIFIER_assume(low <= high);
    int result = clamp(value, low, high);
    assert(low <= result && result <= high);
    assert(result == value || value < low || value > high);
}
