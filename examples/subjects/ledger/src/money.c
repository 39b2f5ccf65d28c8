#include <ctype.h>
#include <stdio.h>

#include "ledger.h"

int money_parse(const char *text, cents *amount)
{
    int sign = 1;
    cents value = 0;

    if (*text == '-') {
        sign = -1;
        text++;
    }
    if (!isdigit((unsigned char)*text))
        return 0;
    while (isdigit((unsigned char)*text))
        value = value * 10 + (*text++ - '0');
    value *= 100;
    if (*text == '.') {
        if (!isdigit((unsigned char)text[1]) || !isdigit((unsigned char)text[2]))
            return 0;
        value += (text[1] - '0') * 10 + (text[2] - '0');
        text += 3;
    }
    *amount = sign * value;
    return *text == '\0';
}

void money_format(cents amount, char *text, size_t size)
{
    cents whole = amount < 0 ? -amount : amount;

    snprintf(text, size, "%s%ld.%02ld", amount < 0 ? "-" : "", whole / 100, whole % 100);
}
