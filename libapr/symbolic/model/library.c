/* The C library as the symbolic engine runs it. It follows glibc in the "C" locale. It is never
   compiled for a machine, and is written for few forks: `&` where `&&` would do. */

#include "characters.h"
#include "intrinsics.h"
#include "numbers.h"
#include "printing.h"
#include "scanning.h"
#include "strings.h"

void __aprkit_assert(int holds, const char* text) { __aprkit_hazard(assertion, !holds, text); }
void assert(int holds) { __aprkit_assert(holds, 0); }
void __CPROVER_assert(int holds, const char* text) { __aprkit_assert(holds, text); }
void __VERIFIER_assert(int holds) { __aprkit_assert(holds, 0); }
void __VERIFIER_error(void) { __aprkit_assert(0, 0); }
void reach_error(void) { __aprkit_assert(0, 0); }
void __VERIFIER_assume(int holds) {
  __aprkit_hazard(assumption, !holds, "an assumption that fails");
}
void __CPROVER_assume(int holds) { __VERIFIER_assume(holds); }

void abort(void) { __aprkit_hazard(aborted, 1, "a call of abort"); }
void __aprkit_trap(void) { abort(); }
void __assert_fail(void) { abort(); }
void exit(int status) { __aprkit_exit(status); }

void __aprkit_limit(int is_within) {
  __aprkit_hazard(past_bound, !is_within, "more than two arguments for main");
}

/* Makes the array end with its first terminator. */
char* __aprkit_string(char* array, size_t room) {
  size_t size = room;
  for (size_t i = room - 1; i > 0; --i) size = array[i - 1] == 0 ? i : size;
  __aprkit_shorten(array, size);
  return array;
}

/* How a harness prints a result. */
void __aprkit_show(const char* label, int kind, word value) {
  print_text(0, label, -1);
  const int whole = kind == 'd' ? decimal : unsigned_decimal;
  __aprkit_print(kind == 'd' || kind == 'u' ? whole : 'a', value);
  __aprkit_print(character, '\n');
}

void __aprkit_show_text(const char* label, const char* string) {
  print_text(0, label, -1);
  if (string != 0) {
    print_letter(0, '"');
    print_text(0, string, -1);
  }
  puts(string != 0 ? "\"" : "NULL");
}

void* malloc(size_t size) { return __aprkit_allocate(size); }
void free(void* block) { __aprkit_release(block); }

void* calloc(size_t count, size_t size) {
  __aprkit_hazard(past_bound, (count | size) >> 30 != 0, "an allocation of 1 GiB or more");
  return __aprkit_memset(__aprkit_allocate(count * size), 0, count * size);
}

void* realloc(void* old, size_t size) {
  const size_t kept = __aprkit_size(old);
  void* block = old != 0 && size == 0 ? 0 : __aprkit_allocate(size);
  __aprkit_memmove(block, old, kept < size ? kept : size);
  __aprkit_release(old);
  return block;
}

typedef int (*comparison)(const void*, const void*);

/* Stable, as glibc's merge sort is. No loop ends early, so every address is known. */
void qsort(char* items, size_t count, size_t size, comparison compare) {
  const size_t most =
      __aprkit_is_constant(count) | __aprkit_input_is_given() ? count : __aprkit_longest_word();
  __aprkit_hazard(past_bound, count > most, "a sort of more items");
  /* The sanitizers look at all of the range, even where nothing is compared. */
  if (count == 1) __aprkit_need_room(items, size);
  char held[size];
  for (size_t i = 1; i < most; ++i) {
    for (size_t j = i < count ? i : 0, place = i; place > 0; --place) {
      char* right = items + (place * size);
      if (j == 0 || compare(right - size, right) <= 0) continue;
      __aprkit_memmove(held, right, size);
      __aprkit_memmove(right, right - size, size);
      __aprkit_memmove(right - size, held, size);
    }
  }
  /* Only if the result is in order throughout would any other method have given it too. */
  for (size_t i = 2; i < most; ++i) {
    for (size_t j = 0; j + 1 < i; ++j)
      __aprkit_hazard(unsupported, i < count && compare(items + (j * size), items + (i * size)) > 0,
                      "a comparison for qsort that is no order");
  }
  /* A comparison that never gives 0 leaves the order of equal keys to the method. */
  for (size_t i = 1; i < most; ++i) {
    char* right = items + (i * size);
    if (i < count && compare(right - size, right) > 0)
      __aprkit_hazard(unsupported, memcmp((text)right - size, (text)right, size) != 0,
                      "a comparison for qsort that is no order");
  }
}

/* In a loop the two halves would merge, and no address after the first would be known. */
void* bsearch(const void* key, char* items, size_t count, size_t size, comparison compare) {
  if (count == 0) return 0;
  char* middle = items + (count / 2 * size);
  const int order = compare(key, middle);
  if (order == 0) return middle;
  if (order < 0) return bsearch(key, items, count / 2, size, compare);
  return bsearch(key, middle + size, (count - 1) / 2, size, compare);
}
