#include "program_grammar.hpp"

#include <vector>

namespace bench {

const std::string_view program_opening = R"(#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct record { short x; unsigned low : 3; int high : 5; long long wide; };
struct node { int value; struct node* next; };
struct span { int* start; int length; };
enum colour { red, green = 5, blue };
static int global;
static const short squares[] = {0, 1, 4, 9, 16, 25, 36, 49};
static const char* const words[] = {"", "ab", "abc", "b,a"};
static int twice(int n) { return 2 * (short)n; }
static int mix(int n) { return n ^ n >> 3; }
static int depth(int n) { return n <= 0 ? 0 : 1 + depth(n - 1); }
static void swap(int* left, int* right) { int held = *left; *left = *right; *right = held; }
static struct record raised(struct record copy) { copy.low++; return copy; }
static struct span rest(struct span whole) { whole.start++; whole.length--; return whole; }
static int ascending(const void* left, const void* right) {
  return (*(const int*)left > *(const int*)right) - (*(const int*)left < *(const int*)right);
}
static int total(int count, ...) {
  va_list list;
  int sum = 0;
  va_start(list, count);
  while (count-- > 0) sum ^= va_arg(list, int);
  va_end(list);
  return sum;
}
static int* own_or(int* other, int is_own) { int own = 1; int* p = is_own ? &own : other; return p; }
static unsigned f(int a, int b) {
  signed char c = a * 19; unsigned char u = b * 37; unsigned w = a; long long l = a - b;
  int row[4] = {1, a, b, -7}, *p = &row[b & 3];
  short grid[2][3] = {{a}, {2, b}};
  struct record r = {a, b, a, 5}, saved = r;
  union { unsigned whole; unsigned char part[4]; } v = {a * 1001};
  global = 3;
)";

const std::string_view program_closing = R"(
  return c + 3u * u + w + (unsigned)l + (row[0] ^ row[1] ^ row[2] ^ row[3]) + *p + grid[1][1] +
         r.x + r.low + r.high + (unsigned)r.wide + saved.x + v.whole + global;
}
)";

namespace {

using Alternatives = std::vector<std::string_view>;

const Alternatives places{"c",
                          "u",
                          "w",
                          "l",
                          "global",
                          "*p",
                          "r.x",
                          "r.low",
                          "r.high",
                          "r.wide",
                          "v.whole",
                          "row[u & 3]",
                          "row[2]",
                          "v.part[c & 3]",
                          "grid[b & 1][b % 3]"};

const Alternatives operands{"a",    "b",    "$P",  "$P",   "$P",         "3",
                            "(-2)", "255u", "'a'", "blue", "squares[b]", "(p - row)"};

const Alternatives operations{"((unsigned)$E + (unsigned)$E)",
                              "((short)$E - (short)$E)",
                              "((short)$E * 5)",
                              "((signed char)$E * b)",
                              "($E & $E)",
                              "($E | $E)",
                              "($E ^ $E)",
                              "((signed char)$E / (b + 1))",
                              "((short)$E % 7)",
                              "((unsigned)$E << ($E & 7))",
                              "($E >> ($E & 7))",
                              "($E < $E)",
                              "($E >= $E)",
                              "($E == $E)",
                              "($E && $E)",
                              "($E || $E)",
                              "($E ? $E : $E)",
                              "(~$E)",
                              "(!$E)",
                              "(_Bool)$E",
                              "(signed char)$E",
                              "(unsigned short)$E",
                              "($E ? twice : mix)($E)",
                              "depth($E & 3)",
                              "abs((short)$E)",
                              "__builtin_popcount((unsigned char)$E)",
                              "__builtin_bswap16($E)"};

const Alternatives simple_statements{
    "$P = $E;",
    "$P = $E;",
    "$P ^= $E;",
    "w += $E;",
    "c -= (short)$E;",
    "u--;",
    "p = row + ($E & 3);",
    "saved = r;",
    "if ($E) r = saved;",
    "r = raised(r);",
    "swap(p, &global);",
    "{ int n = total(b & 3, a, (int)$E, 100); w ^= n; }",
    "{ struct span s = {row, 4}; s = rest(s); w += s.start[s.length - 1 - (b & 1)]; }",
    ("{ struct node last = {a, 0}, first = {b, $E ? &last : 0};\n"
     "  for (struct node* n = &first; n; n = n->next) w += n->value; }"),
    "{ int own[(b & 1) + 1]; own[b & 1] = $E; w += own[b & 1] + sizeof own; }",
    "{ float x = $E ? 0.1f : -2.5f; c = (int)(x * 3); }",
    "for (int* q = row; q < p; q++) w ^= *q;",
    "$C",
    "$C",
    "$C",
    "$C",
    "$C",
    "$C"};

const Alternatives nested_statements{
    "if ($E) { $S } else { $S }",
    "for (int i$N = 0; i$N < (b & 3); i$N++) { if ($E) continue; $S }",
    "{ int n$N = 2; do { $S if ($E) break; } while (--n$N); }",
    "switch ($E & 3) { case 0: $S case 2: u++; break; default: $S }",
    "if ($E) goto skip$N; $S skip$N:;",
    "{ int n$N = b & 1; again$N: $S if (n$N-- > 0) goto again$N; }",
    "if (a > 5 && $E) return $E;"};

const Alternatives library_calls{
    R"({ char s[] = "abcde"; s[$E & 3] = 0; w += strlen(s); })",
    R"({ char s[8]; strcpy(s, words[$E & 3]); strcat(s, "x"); w += s[0] + strnlen(s, 3); })",
    "{ char s[4]; strncpy(s, words[$E & 3], 4); w += s[b & 3]; }",
    R"({ int order = strcmp(words[$E & 3], "ab"); w += (order > 0) - (order < 0); })",
    R"(w += strncmp(words[$E & 3], "abd", b & 3) == 0;)",
    "w += memcmp(row, &global, 4) < 0;",
    "{ const char *s = words[$E & 3], *at = strchr(s, 'b'); w += at ? at - s : 9; }",
    R"(w += strstr(words[$E & 3], "bc") != NULL;)",
    R"({ const char* s = words[$E & 3]; w += strspn(s, "ab") + 4 * strcspn(s, ","); })",
    R"({ char s[] = "a,b c"; s[b & 3] = ','; w += *strtok(s, ","); })",
    "{ char* s = strdup(words[$E & 3]); w += *s; free(s); }",
    "memset(v.part, $E, b & 3);",
    "memcpy(&global, row + ($E & 3), sizeof global);",
    "memmove(row + 1, row, ($E & 3) * sizeof *row);",
    "w += memchr(v.part, u, 4) != NULL;",
    "w += !isalpha((unsigned char)$E) + 2 * !isspace(u);",
    "u = toupper((unsigned char)$E);",
    R"({ char s[] = "-12"; s[b & 1] = '0' + ($E & 7); w += atoi(s); })",
    R"({ char s[] = "1f ", *end; s[1] = 'c' + b; w += strtol(s, &end, 16); w += end - s; })",
    ("{ char s[4]; int n = snprintf(s, sizeof s, \"%c%x\", 'a' + b, (int)($E & 15)); w += n + "
     "s[1]; "
     "}"),
    ("{ char s[] = \"7 8\"; int x = 0, y = 0; s[2] = '3' + b;\n"
     "  int n = sscanf(s, \"%d %d\", &x, &y); w += n + x + y; }"),
    R"(printf("%d %s\n", (int)$E, words[b & 3]);)",
    "{ int* q = calloc(2, sizeof *q); q[b & 1] = $E; q = realloc(q, 12); w += q[1]; free(q); }",
    "qsort(row + (b & 1), 2, sizeof *row, ascending);",
    "{ int key = b, keys[] = {1, 4, 6}; w += !bsearch(&key, keys, 3, sizeof key, ascending); }",
    "w += div((signed char)$E, 3).rem;",
    "w += (int)floor(fabs($E ? -2.5 : 7.25));"};

Alternatives joined(Alternatives first, const Alternatives& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

std::span<const std::string_view> alternatives_for(char letter, bool may_nest) {
  static const Alternatives statements =
      joined(joined(simple_statements, nested_statements), nested_statements);
  switch (letter) {
    case 'E': return may_nest ? operations : operands;
    case 'S': return may_nest ? statements : simple_statements;
    case 'C': return library_calls;
    default: return places;
  }
}

}  // namespace bench
