#include "symbolic/verify/native.hpp"

namespace aprkit::test {
namespace {

using Status = VerifyReport::Status;

/// `body` is that of `void f(int n)`, and starts on line 3. `before` stands in a header.
VerifyReport check_body(const std::string& body, const std::string& flags = "",
                        FaultChecks checks = {}, const std::string& before = "") {
  std::string source;
  for (const char* header : {"assert", "ctype", "errno", "math", "stdarg", "stdatomic", "stdint",
                             "stdio", "stdlib", "string"})
    source += std::string("#include <") + header + ".h>\n";
  const Folder folder(Overlay{{"main.c", "#include \"all.h\"\nvoid f(int n) {\n" + body + "\n}\n"},
                              {"all.h", source + before + "\n"}});
  Request request = request_for(folder, {.entry = "f", .unwind = 4, .checks = checks});
  std::get<LooseFiles>(request.input).cflags = flags;
  return verify(request);
}

TEST_CASE("a fault that only one input has is found and reproduced", "[verify]") {
  const std::string body = GENERATE(
      as<std::string>(), "char own[2], *name = n == 4711 ? \"x\" : own; *name = 0;",
      "static const short fixed[2] = {1}; short own[2]; (n == 4711 ? (short*)fixed : own)[1] = 2;",
      "struct { char tag[2]; char rest[6]; } s = {0}; s.tag[n == 4711 ? 2 : 1] = 1;",
      "struct { char tag[2]; char rest[6]; } s = {0}; s.tag[n == 4711 ? 2 : 1]++;",
      "int rows[2][2] = {0}; n = rows[0][n == 4711 ? 3 : 1];",
      "int own = 0, *p = &own; if (n == 4711) { int inner = 1; p = &inner; } own = *p;",
      "int m; sscanf(\"3\", \"%d\", n == 4711 ? NULL : &m);",
      "char* s = strdup(\"a\"); if (n == 4711) free(s); fputs(s, stderr);",
      "char s[8] = \"abc\"; strcpy(s + (n == 4711 ? 1 : 4), s);", "int row[n == 4711 ? 0 : 1];",
      "\n#ifndef __clang__\nassert(n != 4711);\n#endif",
      "int a, b; assert(n != 4711 || sscanf(\"7  %8\", \"%d%%%d\", &a, &b) != 2);");
  const VerifyReport report = check_body(body);
  CAPTURE(body, report.reason);
  REQUIRE(report.status == Status::violated);
  CHECK(report.counterexample.at(0).number == "4711");
}

TEST_CASE("nothing is proved that rests on a choice of the compiler or the library", "[verify]") {
  const std::string body = GENERATE(
      as<std::string>(), "assert(n != 4711 || ((uintptr_t)&n & 0xFF0) == 0);",
      "char *old = malloc(8); free(old); assert(n != 4711 || malloc(8) != old);",
      "static int rows[2][2]; if (n == 4711) rows[0][2]--;",
      "int a, b; if (n == 4711) assert(&a < &b);",
      "const char *a = \"ab\", *b = \"ab\"; if (n == 4711) assert(a + 1 != \"b\" || a != b);",
      "if (n == 4711) { char big[1 << 24]; big[n] = 0; }",
      "for (int i = 0; i < 2; i++) { int last; if (i) assert(last == n); last = n; }",
      "struct { unsigned long low : 33; } s = {n == 4711 ? -1 : 0}; assert(s.low + 1 > 0);",
      "if (n == 4711) printf(\"%ld\", n);", "if (n == 4711) fprintf(stderr, \"%d\", 1.5);",
      "if (n == 4711) (void)sqrt(-n), assert(errno == 0);", "if (n == 4711) n = isupper(n);",
      "long m; if (n == 4711) sscanf(\"18446744073709551617\", \"%ld\", &m), assert(m == 1);",
      "if (n == 4711) assert(1U << (n & 63) == 128);",
      "char bytes[8] = {0}; n = *(int*)(bytes + (n == 4711));", "if (n == 4711) n = 1 / 0;",
      "if (n > 0 && n % 1000 == 647) assert(n + 1000 < n == (n > 2147482647));",
      "if (n == 2147483647) { int is_more = ({\nn + 1;\n}) > n; assert(!is_more); }",
      "if (n < 0) assert((abs(n) < 0) == (n < -2147483647));");
  const VerifyReport report = check_body(body);
  CAPTURE(body, report.reason);
  CHECK(report.status != Status::holds);
  CHECK(contains(report.reason, "main.c:"));
}

TEST_CASE("what only the machine knows of a pointer, a NaN or an order is named", "[verify]") {
  const std::string bytes = "the bytes of a pointer";
  const std::string nan = "a NaN that is read as an integer";
  const std::string outside = "moved outside its object";
  const std::string member = "outside a member array";
  const auto [body, cause] = GENERATE_COPY(table<std::string, std::string>(
      {{"union { int* p; long bits; } u = {&n}; n = u.bits & 1;", bytes},
       {"int* p = &n; long bits; memcpy(&bits, &p, 8); n = bits & 1;", bytes},
       {"static int m, *p = &m; n = *(char*)&p;", bytes},
       {"int *p[2] = {&n, &n}; n = !memcmp(p, p + 1, 8);", bytes},
       {"union { long bits; int* p; } u = {1L << 40}; n = !u.p;", "read as a pointer"},
       {"union { double x; long bits; } u = {(n - 4711.0) / 0}; n = u.bits < 0;", nan},
       {"float x[2] = {0, NAN}; n = ((char*)x)[7];", nan},
       {"volatile double x = NAN; assert(!signbit(x));", "the sign of a NaN"},
       {"volatile double x = 0; n = fmin(x, -x);", "0 and -0"},
       {"char s[] = \"b\"; assert(strcmp(s, \"a\") == 1);", "what strcmp or memcmp returns"},
       {"assert(memcmp(\"b\", \"a\", 1) == 1);", "what strcmp or memcmp returns"},
       {"int row[2], *p = row + 3;", outside},
       {"int row[2] = {0}; n = (row + (n & 7))[-(n & 7)];", outside},
       {"static int row[2]; int* p = row - 1;", outside},
       {"char* p = NULL; p += n;", outside},
       {"struct { int a[2], b; } s = {0}; int* p = s.a; p[2] = 1;", member},
       {"struct { char a[2], b[6]; } s; strcpy(s.a, \"ab\");", member}}));
  const VerifyReport report = check_body("if (n == 4711) { " + body + " }");
  CAPTURE(body, report.reason);
  CHECK(report.status == Status::unknown);
  CHECK(contains(report.reason, cause));
  CHECK(contains(report.reason, "main.c:3"));
}

TEST_CASE("nothing is proved of code that the two compilers or libraries read apart", "[verify]") {
  const std::string pair = "static int pair(int a, int b) { return 2 * a + b; }\n";
  const auto [before, body, flags] = GENERATE_COPY(table<std::string, std::string, std::string>(
      {{pair + "static int g(int c, ...) { va_list l; va_start(l, c);\n"
               "return pair(va_arg(l, int), va_arg(l, int)); }",
        "assert(g(0, 3, 4) == 10);", ""},
       {pair,
        "atomic_int c = 0; assert(pair(atomic_fetch_add(&c, 1), atomic_fetch_add(&c, 1)) == 1);",
        ""},
       {pair + "static int stop(void) { exit(0); }", "pair(stop(), 1 / (n - 4711));", ""},
       {pair + "static int t; static void tick(int* p) { t++; }\n"
               "static int now(void) { __attribute__((cleanup(tick))) int v = 0; return t; }",
        "assert(pair(now(), now()) == 1);", ""},
       {"", "int k = 1; char grid[k++][k++]; assert(sizeof *grid == 2);", ""},
       {"static long g(int c, ...) { va_list l; va_start(l, c); return va_arg(l, long); }",
        "assert(g(0, 0.0) == 0);", ""},
       {"size_t strlen(const char* s) { return 9; }", "char s[] = \"a\"; assert(strlen(s) == 9);",
        ""},
       {"#pragma GCC optimize(\"trapv\")\n", "n = n + 2147480000;", ""},
       {"static int t; __attribute__((const)) static int up(void) { return ++t; }",
        "up(); assert(t);", ""},
       {"int set(int* restrict a, int* restrict b) { *a = 5; *b = 6; return *a; }",
        "int v; assert(set(&v, &v) == 6);", "-O2"},
       {"static unsigned all = 2U << 40;", "assert(all);", "-std=gnu17"},
       {"", "long count = 1L << 33; n = 1U << count;", ""},
       {"", "float x = -n; assert(signbit(x) == 1);", ""},
       {"", "struct { unsigned long v : 35; } s; assert((s.v = -1) + 1 != 0);", ""},
       {"", "assert(1 / (0.0 - (n - 4711)) > 0);", ""},
       {"", "double x = n + 0.1; assert(pow(x, 2) == x * x);", ""},
       {"struct s { long v[9], *at; }; static struct s g(void) { struct s r; r.at = r.v; return r; "
        "}",
        "struct s made = g(); assert(made.at == made.v);", ""},
       {"",
        "char* last = 0; for (int i = 1; i < 3; i++) { char v[i]; *v = 7; if (last) n = *last; "
        "last = v; }",
        ""},
       {"static int order(const void* a, const void* b) { return (*(int*)a - *(int*)b + 4) % 3 - "
        "1; }",
        "int v[] = {0, 1, 2}; qsort(v, 3, sizeof *v, order);", ""},
       {"", "char part[] = {'a', 'b'}, s[] = \"c\"; n = !strstr(s, part);", ""},
       {"", "char s[9] = \"ab\"; strncat(s, s, 1);", ""},
       {"", "int v; assert(sscanf(\"\\xe9 1\", \"\\xe9%d\", &v) == 0);", ""},
       {"", "double x[2]; sscanf(\"2\", \"%llg\", x);", ""},
       {"", "char s[4]; snprintf(s, n, \"%c\", 'a');", "-O2 -D_FORTIFY_SOURCE=2"},
       {"#define HAS(x) __has_builtin(x)\n#if HAS(__builtin_bitreverse8)\n#define YES\n#endif",
        "\n#ifndef YES\nabort();\n#endif\n", ""},
       {"", "\n#ifndef __has_warning\nabort();\n#endif\n", ""},
       {"#define WHERE(a) __LINE__", "int at = WHERE(\n0); assert(at == __LINE__);", ""},
       {"static int t; int set(int* restrict a) { *a = 5; t = 6; return *a; }",
        "assert(set(&t) == 6);", "-O2"},
       {"", "struct { long a; char last[1]; } s = {0}; s.last[n - 4709] = 1;", ""},
       {"",
        "struct { char t; long id; } a = {1, 2}, b = {1, 2}; assert(!memcmp(&a, &b, sizeof a));",
        ""},
       {"", "double a = 1, b = n * 1e30; assert(a + b - b == 0);",
        "-O2 -ffast-math -fno-finite-math-only"},
       {"__attribute__((const)) static int get(int* p) { return *p; }", "n = get(&n);", "-O2"},
       {"__attribute__((returns_nonnull)) static int* none(int* p) { return p; }", "none(NULL);",
        "-O2"},
       {"static int pool[2]; __attribute__((malloc)) static int* take(void) { return pool; }",
        "int *a = take(), *b = take(); *a = 1; *b = 2; assert(*a == 2);", "-O2"},
       {"struct t { char a; int b : 20 __attribute__((aligned(4))); };", "n = sizeof(struct t);",
        ""},
       {"", "static struct { char a[4], b[4]; } s; strcpy(s.a, \"abcde\");",
        "-O2 -D_FORTIFY_SOURCE=2"},
       {"static int g(int c, ...) { va_list l; va_start(l, c); return va_arg(l, char); }",
        "g(0, 'a');", ""},
       {"", "char rest[9]; scanf(\"%d\", &n); fgets(rest, 64, stdin); assert(*rest == '\\n');", ""},
       {"static int by_key(const void* a, const void* b) { return *(int*)a / 10 < *(int*)b / 10 ? "
        "-1 : 1; }",
        "int v[] = {11, 12, 20}; qsort(v, 3, sizeof *v, by_key); n = *v;", ""},
       {"", "assert(setvbuf(stdout, 0, BUFSIZ, _IOLBF) == 0);", ""},
       {"", "char s[2]; assert(sscanf(\"-\", \"%1[a-c-e]\", s) == 1);", ""},
       {"static char* name(void) { char s[2]; return s; }", "assert(name() != NULL);", ""},
       {"", "struct { unsigned u : 3; } s = {1}; assert(s.u++ - 5 > 0);", ""},
       {"", "struct { unsigned long w : 40; } s = {-1}; assert((n ? s.w : s.w) + 1 != 0);", ""},
       {"struct in { int a, b; };",
        "struct in d = {1, 2}; struct { struct in p; } s = {.p = d, .p.a = 5}; assert(s.p.b == 2);",
        ""},
       {"#define ALIGN 1\n#pragma pack(push, ALIGN)\nstruct t { char a; int b; };\n#pragma "
        "pack(pop)",
        "assert(sizeof(struct t) == 5);", ""},
       {"struct __attribute__((packed)) t; struct t { char a; int b; };",
        "assert(sizeof(struct t) == 5);", ""},
       {"static void put(const void* p) { *(int*)p = 2; }",
        "const int one = 1; put(&one); assert(one == 1);", ""},
       {"", "assert(1 / (-(double)(n - 4711) + 0.0) > 0);", ""},
       {"", "double v = 0.6; assert(log10(v) == log10(0.6));", ""},
       {"", "enum { size = sizeof __PRETTY_FUNCTION__ }; assert(size > 2);", ""},
       {"", "n = 1.0 / (n - 4711) > 0;",
        "-fsanitize=float-divide-by-zero -fno-sanitize-recover=all"},
       {"", "struct { int a, b; }* p = NULL; int* first = &p->a;", ""},
       {"", "int k = 2, rows[2][k]; memset(rows, 0, sizeof rows); rows[0][k]++;", ""},
       {pair + "struct s { int at, other; }; static int up(struct s* p) { return ++p->at; }",
        "struct s v = {0}, *p = &v; assert(pair(p->at, up(p)) == 1);", ""},
       {pair + "struct s { int at; }; struct t { int at, more; };\n"
               "static int up(struct s* p) { return ++p->at; }",
        "struct t v = {0}, *p = &v; assert(pair(p->at, up((struct s*)p)) == 1);", ""}}));
  const VerifyReport report = check_body("if (n == 4711) { " + body + " }", flags, {}, before);
  CAPTURE(before, body, report.reason);
  CHECK((report.status != Status::holds || !report.complete));
  // The sampled runs are only a second line of defence.
  CHECK_FALSE(contains(report.reason, "the engine sees no fault"));
}

TEST_CASE("nothing is proved of a function that two files see differently", "[verify]") {
  const auto [declaration, definition] = GENERATE(table<std::string, std::string>(
      {{"int get(int);", "unsigned char get(int v) { return v; }"},
       {"int get(signed char);", "int get(int v) { return v == 200 ? 200 : 0; }"},
       {"inline int get(int v) { return v & 255; }", "int get(int v) { return v; }"}}));
  const Folder folder(
      Overlay{{"main.c", "#include <assert.h>\n" + declaration +
                             "\nvoid f(int n) { assert(n != 456 || get(n) == 200); }\n"},
              {"other.c", definition}});
  Request request = request_for(folder, {.entry = "f"});
  std::get<LooseFiles>(request.input).files = {"main.c", "other.c"};
  const VerifyReport report = verify(request);
  CAPTURE(declaration, report.reason);
  CHECK(report.status != Status::holds);
  CHECK_FALSE(contains(report.reason, "the engine sees no fault"));
}

TEST_CASE("an input has no more room, and no fewer values, than a caller gives it", "[verify]") {
  const auto [source, entry] = GENERATE(table<std::string, std::string>(
      {{"int f(const char* s) { return s[0] == '%' && s[2] == 'd'; }", "f"},
       {"int main(int count, char** words) { if (count > 1) strcpy(words[1], \"ab\"); }", "main"},
       {"union u { int n; _Bool b; }; void f(union u v) { assert(v.n != 4711); }", "f"}}));
  const VerifyReport report =
      verify_source("#include <assert.h>\n#include <string.h>\n" + source, {.entry = entry});
  CAPTURE(source, report.reason);
  CHECK(report.status == Status::violated);
  CHECK_FALSE(contains(report.reason, "the engine sees no fault"));
}

TEST_CASE("a string that comes with a length, or may be written, has room", "[verify]") {
  const std::string source = GENERATE(as<std::string>(), "void f(char* s) { s[3] = 0; }",
                                      "int f(const char* s, int n) { return n > 3 && s[3]; }");
  const VerifyReport report = verify_source(source, {.entry = "f"});
  CHECK(report.status == Status::holds);
  CHECK(std::ranges::count(report.assumptions, "s has room for 8 characters and a terminator") ==
        1);
}

TEST_CASE("no write through a parameter escapes the comparison with a reference", "[verify]") {
  const auto [head, body] = GENERATE(
      table<std::string, std::string>({{"int f(const int* p, int n)", "*(int*)p += n == 4711;"},
                                       {"int f(char* p, int n)", "p[8] = n == 4711;"}}));
  const Folder folder(
      {{"main.c", head + " { " + body + " return 0; }"}, {"good.c", head + " { return 0; }"}});
  CAPTURE(body);
  CHECK(verify(request_for(folder, {.entry = "f", .reference = "good.c"})).status != Status::holds);
}

TEST_CASE("a number that is read with a width may have a sign", "[verify]") {
  const VerifyReport report = check_body("int v = 0; scanf(\"%3d\", &v); assert(v != -47);");
  REQUIRE(report.status == Status::violated);
  CHECK(report.standard_input.value_or("").starts_with("-47"));
}

TEST_CASE("in C23, a main with parameters may stand beside the entry", "[verify]") {
  const Folder folder(Overlay{{"main.c", R"(#include <assert.h>
int main(int argc, char* argv[]) { return argc > 1 && !argv[1]; }
void halve(unsigned n) { assert(n / 2 < n); })"}});
  Request request = request_for(folder, {.entry = "halve"});
  std::get<LooseFiles>(request.input).cflags = "-std=gnu2x";
  const VerifyReport report = verify(request);
  CAPTURE(report.reason);
  REQUIRE(report.status == Status::violated);
  CHECK(report.counterexample.at(0).number == "0");
}

TEST_CASE("the flags of the real build are part of a proof", "[verify]") {
  const auto [flag, body] = GENERATE(table<std::string, std::string>(
      {{"-fno-signed-char", "assert((char)n < 128);"},
       {"-fpack-struct", "struct { char a; long b; } s; assert(sizeof s == 16);"},
       {"--std=gnu11", "assert(__STDC_VERSION__ != 201112L);"},
       {"-funsigned-bitfields", "struct { int b : 3; } s = {n}; assert(s.b < 4);"},
       {"-ffast-math", "double d = n; assert(d + 1e30 - 1e30 == 0);"},
       {"-O2", "int m = n + 1; assert(m != 0 || n == -1);"}}));
  CAPTURE(flag, body);
  CHECK(check_body(body).status == Status::holds);
  CHECK(check_body(body, flag).status != Status::holds);
}

TEST_CASE("a proof names the undefined behaviour that a run can reach", "[verify]") {
  const VerifyReport wrapped = check_body("int m = n + n;");
  CHECK(wrapped.status == Status::holds);
  CHECK(contains(wrapped.reason, "signed overflow, at main.c:3"));
  CHECK_FALSE(contains(check_body("int m = n + n;", "-fwrapv").reason, "overflow"));
  const VerifyReport unset = check_body("int m; if (n) m = 1; n = m & 1;");
  CHECK((unset.status == Status::holds && !unset.complete));
  for (const char* body : {"n = n << 2;", "n = abs(n);"})
    CHECK(check_body(body, "", {.overflow = true}).status == Status::violated);
}

TEST_CASE("the real build is run before a proof is given", "[verify]") {
  // The engine reads the program as the plain build does.
  const VerifyReport report = check_body("\n#ifdef __SANITIZE_ADDRESS__\nabort();\n#endif");
  CHECK(report.status == Status::violated);
  CHECK(contains(report.reason, "the engine sees no fault"));
}

TEST_CASE("ordinary code near those faults is still proved", "[verify]") {
  const std::string body = GENERATE(
      as<std::string>(),
      "int* p; for (int i = 0; i < 3; i++) { int own = n; p = &own; assert(*p == n); }",
      "int row[4] = {0}, *end = row + 4; for (int* p = row; p != end; p++) assert(end - p > 0);",
      "union { int* p; long bits; } u = {&n}; u.bits = n; assert(u.bits == n); u.p = 0; "
      "assert(!u.bits);",
      "struct { int* p; double x; } a = {&n, NAN}, b; memcpy(&b, &a, sizeof a); assert(*b.p == n);",
      "struct { char a[3], b[3]; } s[2]; char* p = strcpy(s[n & 1].b, \"ab\");"
      "assert(p - (char*)s == 6 * (n & 1) + 3 && p == s[n & 1].a + 3 && p[1] == 'b');",
      "char s[] = {n & 127, 0}; assert((strcmp(s, \"m\") < 0) == (*s < 'm'));",
      "double x = (n & 1) / 0.0; assert(isinf(x) == (n & 1));",
      "void* data = (void*)(intptr_t)(n & 255); assert((intptr_t)data == (n & 255));",
      "double d = (n & 7) / 0.0; assert(isnan(d) == !(n & 7) && !isfinite(d) && isnormal(1.0 + (n "
      "& 7)));",
      "atomic_int a = n & 7; int old = n & 7; a += 2; assert(!atomic_compare_exchange_strong(&a, "
      "&old, 0));"
      "assert(old == (n & 7) + 2);",
      "int row[2]; struct { int *items, count; } s = {row, n & 1}, *p = &s; p->items[p->count++] = "
      "n;",
      "int k = 2, rows[2][k]; memset(rows, 0, sizeof rows); rows[n & 1][k - 1]++;",
      "\n#if __has_builtin(__builtin_expect) && __has_attribute(unused)\nn = "
      "0;\n#endif\nassert(!n);",
      "int i = 0; goto in; while (i < (n & 3)) { i++; in: i++; } assert(i % 2 == 1);",
      "fprintf(stderr, \"%d %s\\n\", n, \"a\"); assert(!isdigit((char)n) || (char)n >= '0');");
  const VerifyReport report = check_body(body);
  CAPTURE(body, report.reason);
  CHECK(report.status == Status::holds);
  CHECK(report.complete);
}

TEST_CASE("a parameter points to no variable of its own function, unless it is changed",
          "[verify]") {
  const auto status_with = [](const std::string& statements) {
    return check_body(
               "struct stack s = {0}; push(&s, n & 7);", "", {},
               "struct item { int key; }; struct stack { int count; struct item all[2]; };\n"
               "static int bump(int* p) { return ++*p; }\n"
               "static void push(struct stack* s, int key) {\n"
               "struct item own = {key}; struct stack other = {0}, **place; bump(&own.key);\n" +
                   statements + "\n}")
        .status;
  };
  CHECK(status_with("s->all[s->count++] = own;") == Status::holds);
  CHECK(status_with("s = &other; key = other.count + s->count++;") == Status::unknown);
  CHECK(status_with("place = &s; *place = &other; key = other.count + s->count++;") ==
        Status::unknown);
  CHECK(status_with("key = own.key + bump(&own.key);") == Status::unknown);
}

TEST_CASE("the text of __FILE__ may be passed on and printed, but not taken apart", "[verify]") {
  const std::string helpers =
      "struct place { const char *file, *other; };\n"
      "static const char* same(const char* text) { return text; }\n"
      "static int first(const char* text) { return *text; }\n";
  const std::string body =
      GENERATE(as<std::string>(), "n = strlen(__FILE__);", "n = sizeof __FILE__;",
               "const char* own = __FILE__; n = own[0];", "n = first(\"at \" __FILE__ + 3);",
               "const char* own; own = same(__FILE__); n = !strchr(own, '/');",
               "struct place here = {__FILE__}; n = *here.file;",
               "static const char* const all[] = {__FILE__}; n = first(all[0]);");
  const VerifyReport report = check_body(body, "", {}, helpers);
  CAPTURE(body, report.reason);
  CHECK(report.status == Status::unknown);
  CHECK(contains(report.reason, "the text of __FILE__"));
  CHECK(check_body("struct place here = {__FILE__, \"a\"}; fputs(same(here.file), stderr);\n"
                   "assert(first(here.other) == 'a');",
                   "", {}, helpers)
            .status == Status::holds);
}

TEST_CASE("inline definitions, main's arguments and endless loops are followed", "[verify]") {
  CHECK(verify_source("#include <assert.h>\ninline int odd(int n) { return n & 1; }\n"
                      "void f(int n) { assert(odd(n) < 2); }\n",
                      {.entry = "f"})
            .status == Status::holds);
  const std::string main = "#include <string.h>\nint main(int count, char** words) {\n";
  const VerifyReport missing = verify_source(main + "return strlen(words[1]); }\n", {});
  REQUIRE(missing.status == Status::violated);
  CHECK(missing.counterexample.at(0).number == "1");
  CHECK(verify_source(main + "return count > 1 && strlen(words[1]); }\n", {}).status ==
        Status::holds);
  CHECK(check_body("for (int m = n >> 8; n > 0; m--) assert(m > 0);").status == Status::violated);
}

TEST_CASE("a slip in reading, printing or ending differs from the reference", "[verify]") {
  const std::string source = GENERATE(
      as<std::string>(), R"(void main(void) { int n = 0; scanf("%d", &n); printf("%d\n", n); })",
      R"(int main(void) { int n = 0; scanf("%i", &n); printf("%d\n", n); })",
      R"(int main(void) { int n = 0; scanf("%d", &n); printf("%d\n", n == 0 ? 0.0 : n); })");
  const std::string start = "#include <stdio.h>\n";
  const Folder folder(
      {{"main.c", start + source},
       {"good.c", start + R"(int main(void) { int n = 0; scanf("%d", &n); printf("%d\n", n); })"}});
  CAPTURE(source);
  CHECK(verify(request_for(folder, {.reference = "good.c"})).status != Status::holds);
}

}  // namespace
}  // namespace aprkit::test
