#include "ledger.h"

cents account_balance(const struct account *account, struct date day)
{
    cents balance = 0;
    size_t i;

    for (i = 0; i < account->count; i++) {
        if (date_compare(account->entries[i].date, day) <= 0)
            balance += account->entries[i].amount;
    }
    return balance;
}

int account_post(struct account *account, struct date date, const char *amount)
{
    struct entry entry;

    entry.date = date;
    if (!date_is_valid(date) || !money_parse(amount, &entry.amount))
        return 0;
    if (account->count == LEDGER_CAPACITY)
        return 0;
    if (account_balance(account, date) + entry.amount <= -account->overdraft)
        return 0;
    account->entries[account->count++] = entry;
    return 1;
}
