#ifndef LEDGER_H
#define LEDGER_H

#include <stddef.h>

typedef long cents;

/* Reads "12.34", "12" or "-0.05". Returns 0 if the text is no amount. */
int money_parse(const char *text, cents *amount);
void money_format(cents amount, char *text, size_t size);

struct date {
    int year, month, day;
};

int date_is_valid(struct date date);
/* Below, at or above 0, as for strcmp. */
int date_compare(struct date left, struct date right);

#define LEDGER_CAPACITY 16

struct entry {
    struct date date;
    cents amount;
};

struct account {
    /* How far below 0 the balance may go. */
    cents overdraft;
    size_t count;
    struct entry entries[LEDGER_CAPACITY];
};

/* Returns 0, and changes nothing, if the entry is refused. */
int account_post(struct account *account, struct date date, const char *amount);
/* The balance at the end of that day. */
cents account_balance(const struct account *account, struct date day);

#endif
