#include "days.h"

int is_leap(int year) {
    if (year % 400 == 0)
        return 1;
    return year % 4 == 0 && year % 100 != 0;
}

int days_in(int month, int year) {
    if (month == FEBRUARY) {
        int extra = is_leap(year);
        return 28 - extra;
    }
    if (month == 4 || month == 6 || month == 9 || month == 11)
        return 30;
    return 31;
}
