#ifndef SETTINGS_H
#define SETTINGS_H

#define TEXT_SIZE 80

enum line_kind { LINE_BLANK, LINE_SECTION, LINE_PAIR, LINE_BAD };

struct line {
    enum line_kind kind;
    /* Both point into the text that was split. */
    char *name;
    char *value;
};

/* Reads `[section]`, `name = value`, a comment or nothing. It writes into the text. */
struct line line_split(char *text);

/* A later value replaces an earlier one. Returns 0 if the table is full. */
int table_set(const char *section, const char *name, const char *value);
/* NULL if there is none. */
const char *table_get(const char *section, const char *name);

#endif
