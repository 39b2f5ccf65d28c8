#include "planted_faults.hpp"

#include <map>

namespace bench {

std::span<const FaultKind> fault_kinds() {
  static const std::vector<FaultKind> kinds{
      {"bounds",
       {"$O w += q[$I];", "$O q[$I] = 1;", "$O q += $I; $U", "$O (q + $L)[t - 1] ^= 1;",
        "$O for (int k = 0; k < $L + t; k++) q[k] = k;",
        "$O for (int k = $L - 1; k >= -t; k--) w += q[k];", "w += squares[7 + t];",
        R"(w += "abc"[3 + t];)", "w += words[3 + t][0];",
        "int own[1 - t]; own[0] = 1; w += own[0];",
        "char own[3] = {0}; w += t ? *(int*)own : *own;",
        "$T* q = malloc($L * (t ? 1 : sizeof *q) - t); q[$L - 1] = 1; free(q);"}},
      {"bounds within an object",
       {"struct { $T part[$L]; $T rest[4]; } s = {0}; s.part[$L - 1 + t] = 1;",
        "struct { $T first[4]; $T part[$L]; int last; } s = {0}; w += s.part[-t];",
        "struct { $T part[$L]; int rest; } s = {0}, *to = &s; to->part[$L - 1 + t]++;",
        "$T rows[3][$L] = {0}; w += rows[1][$I];", "grid[0][2 + t] = 1;", "grid[0][2 + t]--;",
        "struct { $T part[$L]; $T rest[4]; } s = {0}; $T* q = s.part; q[$L - 1 + t] = 1;",
        "struct { char tag[3], rest[5]; } s = {0}; strcpy(s.tag, words[1 + t]);"}},
      {"null",
       {"$O if (t) q = NULL; $U", "struct record* to = t ? NULL : &r; w += to->wide;",
        "int (*call)(int) = t ? NULL : mix; w += call(a);",
        "struct node last = {1, 0}, first = {2, t ? 0 : &last}; w += first.next->value;",
        "w += *strchr(words[2 - t], 'c');", "swap(t ? NULL : p, &global);"}},
      {"division",
       {"w += (short)$E / (1 - t);", "w %= 8u - 8 * t;", "l /= !t;",
        "int least = INT_MIN + 1 - t, by = -1 - (b > 7); w += least / by;",
        "long least = LONG_MIN + !t, by = -1 - (b > 7); w += least % by;",
        "w += div(a, !t).quot;"}},
      {"use after free",
       {"$H if (t) free(q); $U if (!t) free(q);", "$H if (t) free(q); free(q);",
        "$H $T* grown = realloc(q, 64); if (!t) q = grown; $U free(grown);", "$H free(q + t);",
        "$H $T own = 0; free(t ? &own : q);",
        R"(char *s = strdup("ab"), *also = s; if (t) free(s); w += strlen(also);)"}},
      {"use after scope",
       {"$O if (t) { $T inner = 1; q = &inner; } $U", "$O if (t) { q = ($T[]){1, 2}; } $U",
        "w += *own_or(p, t);",
        "$O for (int k = 0; k < t; k++) { $T inner[2] = {1, 2}; q = inner + 1; } $U",
        "$O if (t) { $T inner[b + 1]; inner[0] = 1; q = inner; } $U"}},
      {"write to read-only memory",
       {R"(char own[] = "ab", *s = t ? "ab" : own; s[b & 1] = 'x';)",
        "static const $T fixed[$L] = {1}; $O if (t) q = ($T*)fixed; *q = 2;",
        R"(char own[4]; strcpy(t ? (char*)words[2] : own, "x");)",
        R"(char own[] = "a,b"; w += *strtok(t ? "a,b" : own, ",");)",
        "memset(t ? (void*)squares : (void*)row, 0, 1 + b);"}},
      {"library argument",
       {"$O memset(q, 1, $L * sizeof *q + t);",
        "$O $T from[9] = {0}; memcpy(q, from, ($L + t) * sizeof *q);",
        "$O $T to[9]; memmove(to, q + t, $L * sizeof *q);",
        "char s[3]; strcpy(s, words[1 + t]); w += *s;",
        R"(char s[4] = "x"; strcat(s, words[1 + t]);)",
        "char s[3]; strncpy(s, words[1 + t], 3); w += strlen(s);",
        R"(char s[2]; sprintf(s, "%d", 9 + t);)",
        R"(char s[4]; snprintf(s, 4 + t, "%s%s", words[1], words[2]);)",
        R"(char s[3]; sscanf(words[1 + t], "%s", s);)",
        R"(int n; sscanf("3", "%d", t ? NULL : &n);)",
        R"(char s[8] = "abcdefg"; memcpy(s + 3 - t, s, 3 + (b > 7));)",
        "w += strlen(t ? NULL : words[b & 3]);", R"(w += atoi(t ? NULL : "4");)",
        "int own[2] = {2, 1}; qsort(own, 2 + t, sizeof *own, ascending);",
        "char s[2] = {'a', t}; puts(s);", R"(char s[2] = "a"; w += !memcmp(s, "a\0c", 2 + t);)"}},
      {"overflow",
       {"int n = INT_MAX - 1 + t; n++; w += n;", "long n = LONG_MIN + !t; n = -n; w ^= n;",
        "int n = 46340 + t; n *= n; w += n;", "w += 1u << (31 + t);",
        "double x = t ? 3e9 : 2e9; w += (int)x;"}},
      {"pointer outside its object",
       {"$O $T* end = q + $L + t; w += end - q;", "$O $T* start = q - t; w += start < q;"}},
      {"assertion",
       {"assert(!t);", "if (t) abort();", "unsigned old = w; w += t; assert(w == old);",
        "assert((unsigned char)(255 + t) > 0);", "assert(-t < 1u);",
        "r.high = 15 + t; assert(r.high > 0);", "float x = 16777215 + t; assert(x + 1 != x);",
        "double x = !t; x /= x; assert(x == x);", "assert(strcmp(words[1], words[1 + t]) >= 0);",
        R"(char s[3]; int n = snprintf(s, 3, "%d", 99 + t); assert(n < 3);)",
        "$O q[t] = 1; assert(*q == 1);", "switch (t) { case 1: t++; case 2: assert(0); }"},
       false},
      {"choice of the compiler or library",
       {"union { int* to; uintptr_t bits; } x = {t ? row : NULL}; assert((x.bits & 0xFFFFF0) == "
        "0);",
        "double x = !t; uint64_t bits; x /= x; memcpy(&bits, &x, 8); assert(bits >> 63 == 0);",
        "double x = !t; x /= x; assert(!signbit(x));",
        R"(char s[] = "c"; s[0] += t; int order = strcmp(s, "b"); assert(order == 1);)"},
       false}};
  return kinds;
}

std::span<const std::string_view> fault_parts_for(char letter) {
  static const std::map<char, std::vector<std::string_view>> parts{
      {'O',
       {"$T own[$L] = {0}, *q = own;", "static $T own[$L]; $T* q = memset(own, 0, sizeof own);",
        "$T own[$L + (b > 7)], *q = own; memset(own, 0, sizeof own);", "$T* q = ($T[$L]){0};",
        "$H"}},
      {'H',
       {"$T* q = calloc($L, sizeof *q);",
        "$T* q = malloc($L * sizeof *q); memset(q, 0, $L * sizeof *q);",
        "$T* q = realloc(calloc(9, sizeof *q), $L * sizeof *q);"}},
      {'I', {"$L - 1 + t", "-t", "t * $L", "(t ? $L : b & 1)"}},
      {'U',
       {"w += *q;", "*q = 1;", "q[0]++;", "memset(q, 0, 1 + (b > 7));",
        "{ $T copy; memcpy(&copy, q, sizeof copy); w += copy; }"}}};
  const auto found = parts.find(letter);
  if (found == parts.end()) return {};
  return found->second;
}

}  // namespace bench
