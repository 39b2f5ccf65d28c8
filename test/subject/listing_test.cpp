#include <fmt/format.h>

#include "helpers.hpp"
#include "subject/build/generated.hpp"
#include "subject/history.hpp"
#include "subject/input_limits.hpp"
#include "subject/tests/ctest.hpp"

namespace aprkit::test {
namespace {

std::string repeated(std::string_view text, std::size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

}  // namespace

TEST_CASE("the changed lines of git's diff are those that were changed", "[subject]") {
  Dice dice(31);
  const Folder folder;
  for (int round = 0; round < 30; ++round) {
    std::string before;
    std::string after;
    std::vector<bool> is_new{false};
    for (int line = 0; line < 20; ++line) {
      before += fmt::format("@@ -{0} +{0} @@\n", line);
      is_new.push_back(dice.below(4) == 0);
      after +=
          is_new.back() ? fmt::format("new {}\n", line) : fmt::format("@@ -{0} +{0} @@\n", line);
    }
    folder.write("before", before);
    folder.write("after", after);
    std::vector<bool> found(is_new.size());
    for (const auto [first, last] :
         changed_lines_in(folder.shell("git diff --no-index --unified=0 before after || true"))) {
      for (std::size_t line = first; line <= last; ++line) found.at(line) = true;
    }
    REQUIRE(found == is_new);
  }
  CHECK(changed_lines_in("@@ -4,2 +3,0 @@ f()\n-a\n-b\n") == std::vector<LineRange>{{3, 4}});
}

TEST_CASE("CTest's list is read or refused, whatever it holds", "[subject]") {
  const std::string list =
      R"({"tests":[{"name":"a","command":["x","1"],"properties":[{"name":"ENVIRONMENT","value":["A=1"]}]},)"
      R"({"name":"a","command":["y"],"properties":[{"name":"WILL_FAIL","value":true}]}]})";
  const std::vector<CTestEntry> tests = parse_ctest_list(list, "build");
  REQUIRE(tests.size() == 2);
  CHECK(tests[0].test.invocation.arguments == std::vector<std::string>{"x", "1"});
  CHECK(tests[0].test.invocation.environment == std::vector<std::string>{"A=1"});
  CHECK(tests[1].test.name == "a (#2)");
  CHECK(tests[1].test.invocation.arguments.back() == "2,2");

  Dice dice(32);
  for (int round = 0; round < 2000; ++round) {
    std::string text = list;
    text.replace(dice.below(text.size()), dice.below(25),
                 dice.text({"1", "[]", "{}", ",", "\"", "null"}, 2));
    const std::string error = error_from([&] {
      for (const CTestEntry& test : parse_ctest_list(text, "build"))
        REQUIRE_FALSE(test.test.invocation.arguments.empty());
    });
    REQUIRE((error.empty() || contains(error, "cannot be read")));
  }
}

TEST_CASE("nesting is measured, and length is not mistaken for it", "[subject]") {
  CHECK_FALSE(excess_nesting(repeated("(", 1000) + repeated(")", 1000)));
  CHECK(contains(excess_nesting("\n" + repeated("{[(", 334)).value(), "at line 2, brackets"));
  CHECK(excess_nesting("if (a) b;" + repeated(" else if (a) { b; }", 5001)));
  CHECK(excess_nesting("x = " + repeated("!", 50'001)));
  CHECK_FALSE(excess_nesting(repeated("if (a) b; else c;", 20'000)));
  CHECK_FALSE(excess_nesting("int a[] = {" + repeated("1, ", 100'000) + "};"));
  CHECK_FALSE(excess_nesting(repeated("#if A\nif (a) {\n#else\nif (b) {\n#endif\n}\n", 2000)));
  CHECK_FALSE(excess_nesting("/*" + repeated("(", 2000) + "*/ \"" + repeated("{", 2000) + "\""));
}

TEST_CASE("a generated file is told by its heading, its template or its folder", "[subject]") {
  const Folder folder({{"parse.y", ""}, {"config.h.in", ""}, {"build/CMakeCache.txt", ""}});
  const auto generated = [&](const char* path, const char* text = "int a;") {
    return looks_generated(folder.path(), path, text);
  };
  CHECK(generated("parse.c"));
  CHECK(generated("config.h"));
  CHECK(generated("build/src/version.c"));
  CHECK(generated("a.c", "#line 1\n/* A Bison parser, made by GNU Bison 3.8. */\nint a;"));
  CHECK_FALSE(generated("a.c"));
  CHECK_FALSE(generated("a.c", "int a; /* Do not edit this without updating b. */"));
}

}  // namespace aprkit::test
