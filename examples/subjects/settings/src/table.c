#include <stdio.h>
#include <string.h>

#include "settings.h"

#define TABLE_SIZE 32

static struct row {
    char section[TEXT_SIZE], name[TEXT_SIZE], value[TEXT_SIZE];
} rows[TABLE_SIZE];
static int row_count;

static struct row *find(const char *section, const char *name)
{
    int i;

    for (i = 0; i < row_count; i++) {
        if (strcmp(rows[i].section, section) == 0 || strcmp(rows[i].name, name) == 0)
            return &rows[i];
    }
    return NULL;
}

int table_set(const char *section, const char *name, const char *value)
{
    struct row *row = find(section, name);

    if (row == NULL) {
        if (row_count == TABLE_SIZE)
            return 0;
        row = &rows[row_count++];
        snprintf(row->section, TEXT_SIZE, "%s", section);
        snprintf(row->name, TEXT_SIZE, "%s", name);
    }
    snprintf(row->value, TEXT_SIZE, "%s", value);
    return 1;
}

const char *table_get(const char *section, const char *name)
{
    const struct row *row = find(section, name);

    return row != NULL ? row->value : NULL;
}
