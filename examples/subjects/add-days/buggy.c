/* Read lines "YYYY-MM-DD N" and print the date N days later. */
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    int year, month, day;
} Date;

static bool isLeap(int year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int daysInMonth(Date date) {
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    if (date.month < 1 || date.month > 12) {
        return 0;
    }
    if (date.month == 2 && isLeap(date.year)) {
        return 29;
    }
    return lengths[date.month - 1];
}

static Date addDays(Date date, int days) {
    date.day += days;
    while (date.day > daysInMonth(date)) {
        date.month++;
        date.day -= daysInMonth(date);
        if (date.month > 12) {
            date.month = 1;
            date.year++;
        }
    }
    return date;
}

int main(void) {
    Date date;
    int days;

    while (scanf("%d-%d-%d %d", &date.year, &date.month, &date.day, &days) == 4) {
        if (days < 0 || date.day < 1 || date.day > daysInMonth(date)) {
            puts("invalid");
            continue;
        }
        date = addDays(date, days);
        printf("%04d-%02d-%02d\n", date.year, date.month, date.day);
    }
    return 0;
}
