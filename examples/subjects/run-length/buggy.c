/* Run-length encode each line: "aaabcc" becomes "3ab2c". */
#include <stdio.h>
#include <string.h>

static void put_run(char symbol, int length)
{
    if (length > 1)
        printf("%d", length);
    putchar(symbol);
}

static void encode(const char *text)
{
    size_t i = 0;

    while (text[i] != '\0') {
        char symbol = text[i];
        int length = 0;

        while (text[i] == symbol) {
            length++;
            i++;
        }
        /* A count is one digit, so longer runs go out in pieces. */
        while (length > 9) {
            put_run(symbol, 9);
            length -= 9;
            length--;
        }
        put_run(symbol, length);
    }
    putchar('\n');
}

int main(void)
{
    char line[256];

    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        encode(line);
    }
    return 0;
}
