#include "pages_limits.h"

int divide_rounding_up(int count, int size);

/* How many pages a text of so many lines takes. */
int pages_for(int lines);
/* The page that has the line, which is counted from 0. */
int page_of(int line);
