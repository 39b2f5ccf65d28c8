#include <assert.h>

#include "pages.h"

/* The last line of a text is on its last page. */
void check_last_page(int lines) {
    if (lines < 1 || lines > 10000)
        return;
    assert(page_of(lines - 1) == pages_for(lines));
}

int main(void) {
    check_last_page(20);
    check_last_page(35);
    return 0;
}
