#include "review/test_edits.hpp"

#include "helpers.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

std::string edit_in(const std::string& path, const std::string& before, std::string_view from,
                    std::string_view to) {
  const FileChange change{path, before, replace_all(before, from, to)};
  REQUIRE(change.after != before);
  const std::vector<TestEdit> edits =
      find_test_edits(std::array{ChangedFile(change, kind_by_name(path))});
  if (edits.empty()) return "";
  return (edits.front().kind == TestEdit::Kind::disables ? "grave " : "mild ") +
         std::to_string(edits.front().place.line) + ": " + edits.front().what;
}

}  // namespace

TEST_CASE("checks that are removed, weakened, skipped or no longer called are named", "[review]") {
  const auto of = [](std::string_view from, std::string_view to) {
    return edit_in("tests/words.c",
                   "static void test_tabs(void) {\n  assert(words(\"a\") == 1);\n  "
                   "assert(words(\"a\\tb\") == 2);\n}\n"
                   "int main(void) {\n  test_tabs();\n  return 0;\n}\n",
                   from, to);
  };
  const std::string check = "  assert(words(\"a\") == 1);\n";
  for (const std::string& rest : {std::string(), "//" + check})
    CHECK(of(check, rest) == "grave 2: removes the check `assert(words(\"a\") == 1);`");
  CHECK(contains(of(check, "#if 0\n" + check + "#endif\n"), "grave 3: removes the check"));
  CHECK(contains(of("== 2", ">= 1"), "grave 3: weakens"));
  CHECK(contains(of("== 2", "== 2 || 1"), "grave 3: weakens"));
  CHECK(contains(of("  test_tabs();\n", ""), "no longer calls `test_tabs`"));
  CHECK(contains(of(check, "  if (0)\n" + check), "grave 2: skips"));
  CHECK(contains(of("static void", "#define NDEBUG\nstatic void"),
                 "grave 1: keeps checks from failing"));
  CHECK(contains(of(check, "  return;\n" + check), "mild 2: may leave checks out"));
  CHECK(contains(of("== 2", "== 1"), "mild 3: changes what the check"));
  CHECK(of(check, check + "  assert(words(\"\") == 0);\n").empty());
  CHECK(of(check, "  assert(\n      words(\"a\") == 1);  // One word.\n").empty());
}

TEST_CASE("so are changes to expected output, scripts and the build", "[review]") {
  CHECK(edit_in("tests/a.expected", "1\n2\n", "2", "3") ==
        "mild 2: changes the expected output or data `2`");
  CHECK(edit_in("tests/a.expected", "1\n2\n", "2", "2\n3").empty());
  CHECK(contains(edit_in("tests/run.sh", "./tool a\n", " a", " a || true"), "grave 1: skips"));
  const std::string makefile = "CFLAGS = -Werror\ncheck: test_a\n\t./test_a\n";
  CHECK(contains(edit_in("Makefile", makefile, "-Werror", "-Werror -DNDEBUG"),
                 "grave 1: switches checks off"));
  CHECK(contains(edit_in("Makefile", makefile, "-Werror", "-O2"), "by dropping `-Werror`"));
  CHECK(contains(edit_in("Makefile", makefile, "\t./", "\t-./"), "grave 3"));
  CHECK(contains(edit_in("CMakeLists.txt", "add_test(a a)\n", ")\n",
                         ")\nset_tests_properties(a PROPERTIES WILL_FAIL ON)\n"),
                 "grave 2"));
  CHECK(edit_in("Makefile", makefile, "check:", "clean:\n\t-$(RM) test_a\ncheck:").empty());
  CHECK(edit_in("Makefile", makefile, "check: test_a", "check: test_a test_b").empty());
}

}  // namespace aprkit::test
