#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ledger.h"

#define CHECK(claim) \
    do { \
        if (!(claim)) { \
            printf("%s:%d: %s\n", __FILE__, __LINE__, #claim); \
            exit(1); \
        } \
    } while (0)
