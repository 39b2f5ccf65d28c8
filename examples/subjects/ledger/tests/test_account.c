#include "check.h"

int main(void)
{
    const struct date monday = {2024, 5, 6}, tuesday = {2024, 5, 7};
    struct account strict = {0}, lenient = {.overdraft = 5000};

    CHECK(account_post(&strict, monday, "20.00") && account_post(&strict, tuesday, "-20.00"));
    CHECK(account_balance(&strict, monday) == 2000 && account_balance(&strict, tuesday) == 0);
    CHECK(!account_post(&strict, tuesday, "-0.01"));

    CHECK(account_post(&lenient, monday, "10.00") && account_post(&lenient, monday, "-60.00"));
    CHECK(!account_post(&lenient, tuesday, "-0.01"));
    CHECK(account_balance(&lenient, tuesday) == -5000);
    return 0;
}
