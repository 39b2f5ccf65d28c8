/* Constructs that are hard to weave. No statement edit can give it undefined behaviour: every
   variable is initialised where it is declared, arithmetic is unsigned, indices are reduced, and
   only main returns a value. The input picks one section. */
#include <assert.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#define CAP 6u
#define SHOW(x) printf("%u ", (unsigned)(x))
#define EACH(i, n) for (i = 0; i < (n); i++)
#define BUMP do { total += 3; } while (0)

static unsigned total, seed, seen[8];
static jmp_buf escape;
static int can_escape;
struct bits { unsigned low : 3; };
_Static_assert(CAP < 8, "fits");

static void branches(void) {
  unsigned i = 0;
  if (seed > CAP /* inclusive */ && seed < 0x40)
    total += 2; // trailing
  else if (seed & 1)
    if (seed & 2) total++; else total += 5;
  else
    BUMP;
  while (seen[++i & 7]++ < 1 && i < 4)
    ;
  SHOW(i) /* before the end */ ;
  SHOW(__LINE__);
}

static void loops(void) {
  unsigned i = 0;
  for (;;) {
    if (++i > 3) break;
    if (i == 2) continue;
    total += i;
  }
  EACH(i, 3) total = total * 3 + i;
  for (unsigned j = 0; j < 3; j += 2) total += j;
  do i--; while (i > 1 && i < 9);
  SHOW(i);
}

static void labels(void) {
  unsigned i = 0;
  switch ((int)(seed % 4) - 1) {
    case -1: total += 7;
    case 0:
      if (seed > 4) {
        case 1: total += 11;
      }
      break;
    default: total = 1;
  }
again:
  total += i;
  if (++i < 3) goto again;
  goto done;
  SHOW(99);
done:
  SHOW(i);
}

static void variadic(unsigned count, ...) {
  static unsigned calls = 5;
  va_list list;
  for (va_start(list, count), total += va_arg(list, unsigned), va_end(list); 0;) {}
  calls++;
  SHOW(calls + count);
  puts(__func__);
}

static void objects(void) {
  unsigned length = seed % 3 + 1;
  unsigned *pair = (unsigned[]){seed, 4};
  struct bits field = {1};
  {
    char grown[length % 4 + 1];
    total += sizeof grown;
  }
  field.low += pair[1];
  total += ({ unsigned twice = pair[0] * 2; twice + field.low; });
#ifdef NEVER
  if (seed == 1 &&
#else
  if (seed > 1 &&
#endif
      total > 2)
    total += 13;
  variadic(1, 2u);
  variadic(1, 3u);
}

static void jumps(void) {
  switch (can_escape = 0) default:
    for (can_escape = 1; !setjmp(escape) && (longjmp(escape, 1), 1);) {}
  total += can_escape;
  assert(total < 1000);
}

int main(void) {
  unsigned section = 0;
  if (scanf("%u %u", &section, &seed) != 2) return 1;
  if (section == 0) branches();
  if (section == 1) loops();
  if (section == 2) labels();
  if (section == 3) objects();
  if (section == 4) jumps();
  SHOW(total);
  return 0;
}
