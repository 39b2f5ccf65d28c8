#include "check.h"

int main(void)
{
    const struct date leap = {2024, 2, 29}, common = {2100, 2, 29}, later = {2024, 3, 1};

    CHECK(date_is_valid(leap) && date_is_valid(later) && !date_is_valid(common));
    CHECK(date_compare(leap, later) < 0 && date_compare(common, later) > 0);
    CHECK(date_compare(leap, leap) == 0);
    return 0;
}
