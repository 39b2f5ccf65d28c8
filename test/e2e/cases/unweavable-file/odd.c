#if __INCLUDE_LEVEL__ > 0
#error "this file must not be included"
#endif

void odd(void) {}
