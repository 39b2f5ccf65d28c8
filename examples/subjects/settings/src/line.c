#include <ctype.h>
#include <string.h>

#include "settings.h"

static char *trim(char *text)
{
    char *end = text + strlen(text);

    while (end > text && isspace((unsigned char)end[-1]))
        end--;
    *end = '\0';
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

struct line line_split(char *text)
{
    struct line line = {LINE_BAD, NULL, NULL};
    char *mark;

    text = trim(text);
    if (*text == '\0' || *text == '#') {
        line.kind = LINE_BLANK;
    } else if (*text == '[' && (mark = strchr(text, ']')) != NULL) {
        *mark = '\0';
        line.kind = LINE_SECTION;
        line.name = trim(text + 1);
    } else if ((mark = strchr(text, '=')) != NULL) {
        *mark = '\0';
        line.kind = LINE_PAIR;
        line.name = trim(text);
        line.value = trim(mark + 1);
    }
    return line;
}
