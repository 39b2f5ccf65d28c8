#include "pages.h"

int divide_rounding_up(int count, int size) {
    int whole = count / size;
    if (count % size > 1)
        whole = whole + 1;
    return whole;
}
