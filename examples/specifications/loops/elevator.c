/* Bug: the lift may go one floor above the top. */
#include <assert.h>

int level, is_open, trips, alarms;

void obey(int command) {
    if (command == 1 && is_open == 0 && level <= 1) {
        level = level + 1;
        trips = trips + 1;
    } else if (command == 2 && is_open == 0 && level > 0) {
        level = level - 1;
        trips = trips + 1;
    } else if (command == 3) {
        is_open = 1 - is_open;
    } else if (command > 3) {
        alarms = alarms + 1;
    }
}

unsigned char nondet_uchar(void);

int main(void) {
    for (int steps = nondet_uchar(); steps != 0; steps--) {
        int command = nondet_uchar(), before = level, was_open = is_open;
        obey(command);
        assert(level == 0 || level == 1);
        assert(!was_open || level == before);
        assert(was_open || command != 1 || level == 1);
        assert(was_open || command != 2 || level == 0);
        assert(is_open == (command == 3 ? !was_open : was_open));
    }
    return 0;
}
