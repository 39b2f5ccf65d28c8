/* Takes the place of <assert.h> for the symbolic engine. An assertion is a call and no branch, so
   that the engine can also tell what a run would do after it fails. */
#undef assert
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
void __aprkit_assert(int holds, const char* text);
#define assert(condition) __aprkit_assert(!!(condition), #condition)
#endif
#ifndef static_assert
#define static_assert _Static_assert
#endif
