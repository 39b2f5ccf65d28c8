#define WRITABLE
#include "length.c"
