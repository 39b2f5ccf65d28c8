#include "check.h"

int main(void)
{
    cents amount;
    char text[32];

    CHECK(money_parse("12.34", &amount) && amount == 1234);
    CHECK(money_parse("-0.05", &amount) && amount == -5);
    CHECK(money_parse("7", &amount) && amount == 700);
    CHECK(!money_parse("1.2", &amount) && !money_parse("-", &amount) && !money_parse("3x", &amount));
    money_format(-1205, text, sizeof text);
    CHECK(strcmp(text, "-12.05") == 0);
    return 0;
}
