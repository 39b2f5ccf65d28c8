#include "symbolic/verify/native.hpp"

namespace aprkit::test {
namespace {

TEST_CASE("the engine runs C's constructs as the compiler does", "[verify]") {
  check_against_native_runs(GENERATE(as<std::string>(),
                                     R"(long long f(int a, int b) {
        unsigned __int128 wide = (unsigned __int128)(unsigned long)a << 60;
        _Bool flag = a;
        return (long long)(wide >> 64) + flag + (unsigned short)a / 3 + (a < (unsigned)b) +
               __builtin_popcount(a) + __builtin_clz(b + 1) + abs(a) + div(a, 3).rem;
      })",
                                     R"(long long f(int a, int b) {
        float single = a * 0.3f;
        double real = b + 0.1;
        union { float real; int bits; } pun = {single};
        return (int)floor(single) + 10 * (int)(real + single) + (single < real) + pun.bits +
               (int)round(fabs(single)) * 1000;
      })",
                                     R"(struct node { int value; struct node* next; };
      long long f(int a, int b) {
        struct node* list = 0;
        for (int i = 0; i < b && i < 4; i++) {
          struct node* added = malloc(sizeof *added);
          *added = (struct node){a + i, list};
          list = added;
        }
        long long sum = 0;
        while (list) { struct node* old = list; sum = sum * 3 + list->value; list = list->next; free(old); }
        return sum;
      })",
                                     R"(long long f(int a, int b) {
        int* row = calloc(b + 1, sizeof *row);
        row[b] = a;
        row = realloc(row, 9 * sizeof *row);
        int varying[b + 1];
        varying[b] = row[b] + row[0];
        free(row);
        return varying[b] + sizeof varying;
      })",
                                     R"(static int even(int n);
      static int odd(int n) { return n != 0 && even(n - 1); }
      static int even(int n) { return n == 0 || odd(n - 1); }
      static int total(int count, ...) {
        va_list list; va_start(list, count);
        int sum = 0;
        while (count-- > 0) sum += va_arg(list, int);
        va_end(list);
        return sum;
      }
      static int (*const table_of[])(int) = {odd, even};
      long long f(int a, int b) { return table_of[a & 1](b) + 2 * total(b & 3, a, 10, 100); })",
                                     R"(struct pair { char tag; double weight; int grid[2][3]; };
      static struct pair changed(struct pair copy, int b) { copy.grid[b & 1][b % 3] = 9; return copy; }
      long long f(int a, int b) {
        struct pair one = {'x', 1.5, {{1, 2, a}}}, two = changed(one, b);
        int* end = &two.grid[1][2];
        int i = 0;
        again: if (i++ < b) { one.tag++; goto again; }
        return one.tag + two.grid[0][2] + *end + (end - &two.grid[1][b % 3]) + (int)two.weight;
      })"));
}

TEST_CASE("the model of the C library does what the real one does", "[verify]") {
  check_against_native_runs(
      GENERATE(as<std::string>(),
               R"(long long f(int a, int b) {
        int c = (a + 8) * 8 + b;
        return isalpha(c) + isdigit(c) + isspace(c) + ispunct(c) + isupper(c) + islower(c) +
               isxdigit(c) + isprint(c) + iscntrl(c) + isalnum(c) + isgraph(c) +
               100000LL * toupper(c) + 100000000LL * tolower(c);
      })",
               R"(long long f(int a, int b) {
        char text[] = "abcabda", copy[20];
        text[b] = a < 0 ? 0 : 'a' + a;
        text[7] = 0;
        strcat(strcpy(copy, "b"), text);
        char *first = strchr(text, 'b'), *last = strrchr(text, 'a'), *part = strstr(copy, "ab");
        return strlen(copy) + 10 * (first ? first - text : 9) + 100 * (last ? last - text : 9) +
               1000 * (part ? part - copy : 9) + 10000 * (strcmp(text, "abc") > 0) +
               20000 * (strncmp(text, "abcd", b) == 0) + 100000 * strspn(text, "ab");
      })",
               R"(long long f(int a, int b) {
        char bytes[12] = "0123456789", padded[8];
        memmove(bytes + 1, bytes, b);
        memset(bytes + b, 'x', a & 3);
        strncpy(padded, "ab", b);
        long long result;
        memcpy(&result, bytes + 2, sizeof result);
        return result + (memcmp(bytes, "0012", 4) > 0) + (b > 3 ? padded[3] : 5);
      })",
               R"(static int by_value(const void* x, const void* y) { return *(int*)x - *(int*)y; }
      long long f(int a, int b) {
        int row[4] = {a, 2, b, -1};
        qsort(row, 4, sizeof *row, by_value);
        int key = 5, has_key = bsearch(&key, row, 4, sizeof key, by_value) != 0;
        return row[0] + 20 * row[1] + 400 * row[2] + 8000 * row[3] + 100000 * has_key;
      })",
               R"(long long f(int a, int b) {
        char text[] = " -12x";
        text[1 + (b & 3)] = "0123456789+-. ax"[a + 8];
        char* end;
        long number = strtol(text, &end, b < 4 ? 10 : 16);
        return number * 1000 + (end - text) + 10 * atoi(text);
      })",
               R"(long long f(int a, int b) {
        char text[16] = {0};
        int length = snprintf(text, 8, "%+d|%c%2x", (signed char)(a * 5), 'a' + b, b * 3 & 31);
        long long result;
        memcpy(&result, text, sizeof result);
        return result + length;
      })",
               R"(long long f(int a, int b) {
        char text[] = "12 ab,7", word[8] = "";
        text[b % 7] = "0123456789-, abz"[a + 8];
        int first = 0, last = 0, count = sscanf(text, "%d %3[a-z],%d", &first, word, &last);
        return count + 10 * first + 100000 * last + 1000000LL * word[0];
      })"));
}

}  // namespace
}  // namespace aprkit::test
