#include "ledger.h"

static int is_leap(int year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

int date_is_valid(struct date date)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    if (date.month < 1 || date.month > 12 || date.day < 1)
        return 0;
    return date.day <= days[date.month - 1] + (date.month == 2 && is_leap(date.year));
}

int date_compare(struct date left, struct date right)
{
    if (left.year != right.year)
        return left.year - right.year;
    if (left.month != right.month)
        return left.month - right.month;
    return left.day - right.day;
}
