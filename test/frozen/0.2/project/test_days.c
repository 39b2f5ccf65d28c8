/* test_days MONTH YEAR DAYS */
#include <stdlib.h>

#include "days.h"

int main(int count, char **words) {
    if (count != 4)
        return 77;
    return days_in(atoi(words[1]), atoi(words[2])) != atoi(words[3]);
}
