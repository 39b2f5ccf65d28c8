#include "pages.h"

int pages_for(int lines) {
    return divide_rounding_up(lines, PAGE_LINES);
}

int page_of(int line) {
    return FIRST_PAGE + line / PAGE_LINES;
}
