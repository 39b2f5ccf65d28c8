/* Bug: the sum leaves its last term out. */
#include <assert.h>

int evens, odds;

int sum_to(int last) {
    int sum = 0;
    for (int i = 1; i < last; i++) {
        sum = sum + i;
        if (i % 2 == 0)
            evens = evens + 1;
        else
            odds = odds + 1;
    }
    return sum;
}

unsigned char nondet_uchar(void);

int main(void) {
    int last = nondet_uchar();
    int sum = sum_to(last);
    assert(2 * sum == last * (last + 1));
    assert(evens == last / 2 && odds == last - evens);
    return 0;
}
