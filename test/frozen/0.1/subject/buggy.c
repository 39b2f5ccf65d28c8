/* Read a list of numbers, then answer queries "FIRST LAST": the sum of the
 * numbers at those positions and all between. Positions count from 1. */
#include <stdio.h>

#define MAX_VALUES 100

static int values[MAX_VALUES + 1];

static long range_sum(int first, int last)
{
    long sum = 0;

    for (int i = first; i < last; i++)
        sum += values[i];
    return sum;
}

int main(void)
{
    int count, first, last;

    if (scanf("%d", &count) != 1 || count < 0 || count > MAX_VALUES)
        return 1;
    for (int i = 1; i <= count; i++)
        if (scanf("%d", &values[i]) != 1)
            return 1;

    while (scanf("%d %d", &first, &last) == 2) {
        if (first < 1 || last > count)
            puts("out of range");
        else
            printf("%ld\n", range_sum(first, last));
    }
    return 0;
}
