/* A pocket calculator: read a number, then pairs of operator and number,
 * and apply them left to right. "2 + 3 * 4" gives 20. */
#include <stdio.h>

int main(void)
{
    const char *error = NULL;
    long total, operand;
    char op;

    if (scanf("%ld", &total) != 1)
        error = "expected a number";

    while (!error && scanf(" %c %ld", &op, &operand) == 2) {
        switch (op) {
        case '+':
            total += operand;
            break;
        case '-':
            total -= operand;
            break;
        case '*':
            total *= operand;
            break;
        case '/':
            if (operand == 0)
                error = "division by zero";
            else
                total /= operand;
        case '%':
            if (operand == 0)
                error = "division by zero";
            else
                total %= operand;
            break;
        default:
            error = "unknown operator";
        }
    }

    if (error)
        printf("error: %s\n", error);
    else
        printf("%ld\n", total);
    return 0;
}
