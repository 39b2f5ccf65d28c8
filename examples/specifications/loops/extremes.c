/* Bug: the least element is tracked with the wrong comparison. */
#include <assert.h>

void __VERIFIER_assume(int condition);

struct summary { int least, most, negatives, zeros; };

struct summary summarise(const signed char* row, int count) {
    struct summary s = {row[0], row[0], 0, 0};
    for (int i = 0; i < count; i++) {
        if (row[i] > s.least)
            s.least = row[i];
        if (row[i] > s.most)
            s.most = row[i];
        if (row[i] < 0)
            s.negatives = s.negatives + 1;
        if (row[i] == 0)
            s.zeros = s.zeros + 1;
    }
    return s;
}

signed char nondet_char(void);

int main(void) {
    signed char row[12];
    int count = nondet_char(), probe = nondet_char();
    __VERIFIER_assume(0 <= probe && probe < count && count <= 12);
    for (int i = 0; i < 12; i++)
        row[i] = nondet_char();
    struct summary s = summarise(row, count);
    assert(s.least <= row[probe] && row[probe] <= s.most);
    assert(row[probe] >= 0 || s.negatives > 0);
    assert(row[probe] != 0 || s.zeros > 0);
    return 0;
}
