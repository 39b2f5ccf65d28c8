#include "support/text.hpp"
#include "symbolic/verify/native.hpp"

namespace aprkit::test {
namespace {

/// `before` becomes `after` in `source`, whose function `f` is then compared with its older self.
VerifyReport compare_versions(const std::string& source, const std::string& before,
                              const std::string& after) {
  const std::string whole =
      "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n" + source;
  const Folder folder(Overlay{{"main.c", whole}});
  static_cast<void>(folder.shell(
      "git init -q && git add -A && git -c user.name=a -c user.email=a commit -qm Begin"));
  REQUIRE(contains(whole, before));
  detail::write_file(folder.path() / "main.c", detail::replace_all(whole, before, after));
  Request request = request_for(folder, {.entry = "f", .unwind = 4});
  request.base = "HEAD";
  return verify(request);
}

TEST_CASE("no change to what a caller can see is proved away", "[verify]") {
  const auto [source, before, after] = GENERATE(table<std::string, std::string, std::string>(
      {{"static struct c { int v; } usual = {30}; struct c* f(void) { return &usual; }", "30",
        "60"},
       {"static const struct e { const char* text; } e = {\"denied\"};\n"
        "const struct e* f(void) { return &e; }",
        "denied", "denies"},
       {"static int up(int n) { return n | 1; } typedef int (*op)(int); op f(void) { return up; }",
        "| 1", "| 2"},
       {"struct k { char t; int* p; }; int f(struct k* k) { return k && ((char*)k)[1] == 77 ? 0 : "
        "0; }",
        "? 0", "? 1"},
       {"struct r { int a : 4, : 4; }; void f(struct r* r) { if (r) r->a = 0; }", "r->a = 0",
        "*(char*)r = 0"},
       {"void* f(unsigned char n) { int** m = calloc(1, 8 + n); *m = malloc(4); **m = n == 77 ? 0 "
        ": 0;"
        " return m; }",
        "? 0", "? 1"},
       {"void f(unsigned long* h, int n) { int* p = malloc(4); *p = n == 4711 ? 0 : 0;\n"
        "if (h) memcpy(h, &p, 8); }",
        "? 0", "? 1"},
       {"static int __count; void f(int n) { __count = n == 4711 ? 0 : 0; }", "? 0", "? 1"},
       {"int* slots = (int[]){0, 0}; void f(int n) { slots[1] = n == 4711 ? 0 : 0; }", "? 0",
        "? 1"},
       {"void f(int n) { putchar('1'); if (n == 4711) n = 0; putchar('2'); }", "n = 0",
        "exit(0)"}}));
  const VerifyReport report = compare_versions(source, before, after);
  CAPTURE(source, report.reason);
  CHECK(report.status != VerifyReport::Status::holds);
  CHECK_FALSE(contains(report.reason, "the engine sees no"));
}

TEST_CASE("a rewrite is proved beside static data, unions and the bytes of a NaN", "[verify]") {
  const std::string source =
      GENERATE(as<std::string>(),
               "static struct c { int v; const char* name; } c = {3, \"a\"};\n"
               "struct c* f(unsigned n) { c.v = n * 2; return &c; }",
               "struct item { unsigned count; union { long number; struct item* inner; }; };\n"
               "void f(struct item* item, unsigned n) { item->inner->count = n * 2; }",
               "unsigned f(float x, unsigned n) { union { float x; unsigned bits; } u = {x};\n"
               "return u.bits + n * 2; }");
  const VerifyReport report = compare_versions(source, "n * 2", "(n << 1)");
  CAPTURE(source, report.reason);
  CHECK(report.status == VerifyReport::Status::holds);
}

TEST_CASE("a comparison names what it leaves out", "[verify]") {
  const VerifyReport logged =
      compare_versions("void f(int n) { fprintf(stderr, \"%d\", n); }", ", n)", ", n / 2)");
  CHECK(std::ranges::count(logged.assumptions, "what goes to standard error is no result") == 1);
  CHECK_FALSE(compare_versions("int f(int n) { return n & 1; }", "(int", "(unsigned").complete);
}

TEST_CASE("a returned string is compared to its last blank", "[verify]") {
  const auto [own, right] = GENERATE(table<std::string, std::string>(
      {{"\"ab \"", "\"ab\""}, {"\"(null)\"", "0"}, {"\"NULL\"", "0"}}));
  const std::string head = "const char* f(int n) { return n != 4711 ? \"a\" : ";
  const Folder folder({{"main.c", head + own + "; }"}, {"good.c", head + right + "; }"}});
  CHECK(verify(request_for(folder, {.entry = "f", .reference = "good.c"})).status ==
        VerifyReport::Status::violated);
}

}  // namespace
}  // namespace aprkit::test
