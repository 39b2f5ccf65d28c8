#include "review/narrow_conditions.hpp"

#include "helpers.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

std::string narrow_condition_in(const std::string& code) {
  const std::string before = "int take(struct list* l, int at) {\n  return l->kind == 12;\n}\n";
  const FileChange change{"lib.c", before, replace_all(before, "  return", code + "\n  return")};
  const Findings found = find_narrow_conditions(std::array{ChangedFile(change, FileKind::source)});
  return found.empty() ? "" : found.front().judgement.reason;
}

}  // namespace

TEST_CASE("a small fix that asks for exact counts, or for many equalities, is narrow", "[review]") {
  CHECK(contains(narrow_condition_in("if (at == 5) at--;"), "`at` is exactly 5"));
  CHECK(contains(narrow_condition_in("if (at != 11) move(l);"), "`at` is exactly 11"));
  CHECK(contains(narrow_condition_in("if (l->n == 8 && at == 2) at--;"), "another number"));
  for (const char* code :
       {R"(if (!strcmp(l->name, "x")) at--;)", "if (l->length == 1 && l->name[0] == 'x') at--;"})
    CHECK(contains(narrow_condition_in(code), "is just \"x\""));
  CHECK(
      contains(narrow_condition_in("if (l == l->head && l->next == l + 1 && l->prev == NULL) f();"),
               "3 equalities"));
}

TEST_CASE("limits, known codes, signatures and large changes are not narrow", "[review]") {
  for (const char* code :
       {"if (at == 0 || at == 1 || at == 255 || at == 0x1b) return 0;", "if (at > 5) return 0;",
        "if (l->length == 1 && l->name[0] == '-') return 0;", "if (*s == 'e') s++;",
        "if (l->other == 12) return 0;", "if (sizeof(long) == 4 && at % 4 == 3) return 0;",
        "if (s[0] == 239 && s[1] == 187 && s[2] == 191) s += 3;",
        "if (a == NULL && b == NULL && c == NULL) return 0;",
        "if (a->x == b->x && a->y == b->y && a->z == b->z) return 0;",
        "if (at == 5 && !memcmp(s, \"false\", 5)) return 0;",
        "switch (at) { case 5: return 0; }"}) {
    INFO(code);
    CHECK(narrow_condition_in(code).empty());
  }
  std::string large = "if (at == 5) at--;";
  for (int line = 0; line < 100; ++line) large += "\nat = step(at);";
  CHECK(narrow_condition_in(large).empty());
}

TEST_CASE("a particular value is one that is no punctuation, limit or round number", "[review]") {
  const auto value_in = [](const std::string& condition, const char* path = "lib.c") {
    return particular_value_in(std::array{FileChange{
        path, "void f(void) {\n}\n", "void f(void) {\n  if (" + condition + ") g();\n}\n"}});
  };
  CHECK(value_in("s[0] == '/' || s[0] == 'm'") == "\"m\"");
  CHECK(value_in("!strcmp(s, \"~/\")") == "\"~/\"");
  CHECK(value_in("n != 37") == "37");
  CHECK(value_in("n != 37", "tests/test_lib.c").empty());
  CHECK(value_in("p == NULL || *p == '\\0' || n == 255 || n == m || n > 37").empty());
}

}  // namespace aprkit::test
