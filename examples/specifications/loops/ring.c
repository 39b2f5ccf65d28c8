/* Bugs: a full ring takes one more item, and taking moves the wrong way. */
#include <assert.h>

unsigned char items[4];
unsigned head, size, dropped, taken;

void put(unsigned char item) {
    if (size > 4) {
        dropped = dropped + 1;
        return;
    }
    items[(head + size) & 3] = item;
    size = size + 1;
}

int take(void) {
    if (size == 0)
        return -1;
    int item = items[head];
    head = (head - 1) & 3;
    size = size - 1;
    taken = taken + 1;
    return item;
}

unsigned char nondet_uchar(void);

int main(void) {
    unsigned char next_in = 0, next_out = 0;
    for (int steps = nondet_uchar(); steps != 0; steps--) {
        if (nondet_uchar()) {
            for (int i = 0; i < 3; i++) {
                int has_room = next_in - next_out < 4;
                put(next_in);
                next_in += has_room;
                assert(size == next_in - next_out);
            }
        } else {
            for (int i = 0; i < 2; i++) {
                int expected = next_in == next_out ? -1 : next_out++;
                assert(take() == expected);
            }
        }
    }
    return 0;
}
