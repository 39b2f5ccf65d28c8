#include <stdio.h>

#include "days.h"

int main(void) {
    int month, year;
    if (scanf("%d %d", &month, &year) != 2)
        return 2;
    printf("%d\n", days_in(month, year));
    return 0;
}
