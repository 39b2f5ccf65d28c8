#include "witness/patterns.hpp"

#include "helpers.hpp"
#include "source/edit/changes.hpp"
#include "support/text.hpp"

namespace aprkit::test {

TEST_CASE("the known ways to dodge a test are named, and ordinary fixes are not", "[witness]") {
  const std::string before =
      "int f(int a, int b) {\n  if (a < 0) return -1;\n  while (a > b) {\n    a--;\n  }\n  b = "
      "a;\n  return b;\n}\n";
  const Parsed parsed(before);
  const auto said_of = [&](std::string_view from, std::string_view to) {
    const std::vector<FileChange> change{{"main.c", before, replace_all(before, from, to)}};
    return list_of(witness::anti_patterns(changed_tokens(parsed.program(), change)));
  };
  CHECK(said_of("  if (a < 0) return -1;\n", "") ==
        "It only deletes a check that ends the work early, at main.c:2.");
  CHECK(contains(said_of("    a--;\n", ""), "an update"));
  CHECK(contains(said_of("  b = a;\n", ""), "an assignment"));
  CHECK(contains(said_of("  b = a;\n", "  return 0;\n  b = a;\n"), "leaves early"));
  CHECK(contains(said_of("a < 0", "0"), "condition constant"));
  CHECK(contains(said_of("a > b", "a > b || 1"), "condition constant"));

  CHECK(said_of("a > b", "a > b || 1 == a").empty());
  CHECK(said_of("a < 0", "a <= 0").empty());
  CHECK(said_of("  b = a;\n", "  if (b) return 0;\n  b = a;\n").empty());
  CHECK(said_of("  b = a;\n  return b;", "  return a;").empty());
}

TEST_CASE("a test's own values in a new comparison single it out", "[witness]") {
  const std::string before = "int f(int n) {\n  return n * 60;\n}\n";
  const Parsed parsed(before);
  const auto is_special = [&](const std::string& check) {
    const std::vector<FileChange> change{
        {"main.c", before, replace_all(before, "  return", check + "  return")}};
    return witness::special_case(changed_tokens(parsed.program(), change), "3 60\n415 7")
        .has_value();
  };
  CHECK(is_special("if (n == 415) n = 0;"));
  CHECK(is_special("if (n == 3) return 7;"));
  CHECK_FALSE(is_special("if (n == 3) n--;"));
  CHECK_FALSE(is_special("if (n == 41 || n == 60) n--;"));
  CHECK_FALSE(is_special("n += 415;"));
}

}  // namespace aprkit::test
