/* settings SECTION NAME: prints one value of the settings on standard input.
   Exits 1 if there is no such value, and 2 for bad input. */
#include <stdio.h>

#include "settings.h"

int main(int argc, char **argv)
{
    char text[TEXT_SIZE], section[TEXT_SIZE] = "";
    const char *value;

    if (argc != 3)
        return 2;
    while (fgets(text, sizeof text, stdin) != NULL) {
        struct line line = line_split(text);

        if (line.kind == LINE_BAD)
            return 2;
        if (line.kind == LINE_SECTION)
            snprintf(section, sizeof section, "%s", line.name);
        if (line.kind == LINE_PAIR && !table_set(section, line.name, line.value))
            return 2;
    }
    value = table_get(argv[1], argv[2]);
    if (value == NULL)
        return 1;
    puts(value);
    return 0;
}
