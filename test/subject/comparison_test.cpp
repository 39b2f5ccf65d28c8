#include "subject/tests/comparison.hpp"

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("each way of comparing ignores only what it says", "[subject]") {
  const auto same = [](const char* mode, const char* expected, const char* actual) {
    return parse_comparison(mode).matches(expected, actual);
  };
  CHECK(same("trim", "a \r\nb\n\n", "a\nb"));
  CHECK_FALSE(same("trim", "a\n", " a\n"));
  CHECK_FALSE(same("trim", "a\nb", "a\n\nb"));
  CHECK(same("exact", "a\n", "a\n"));
  CHECK_FALSE(same("exact", "a\n", "a"));
  CHECK(same("tokens", "1 2\n", " 1\n\t2"));
  CHECK_FALSE(same("tokens", "1 2", "12"));
  CHECK_FALSE(same("tokens", "1", "1 2"));
  CHECK(same("float:1e-3", "x 1.0 5000", "x +1.0005 5004"));
  CHECK_FALSE(same("float:1e-3", "1.0", "1.002"));
  CHECK_FALSE(same("float:1e-3", "1.0", "nan"));
  CHECK(same(R"(regex:(?i)sum is (\d+))", "Sum is 4", "> SUM IS 4!"));
  CHECK_FALSE(same(R"(regex:is (\d+))", "is 4", "is 4, is 5"));
  CHECK_FALSE(same(R"(regex:\d*)", "a1", "a2"));
  CHECK_FALSE(same("regex:(a)|(b)", "a", "b"));
  for (const char* mode : {"", "fuzzy", "float:", "float:-1", "regex:(", "regex:", "command: "}) {
    CHECK_FALSE(error_from([&] { parse_comparison(mode); }).empty());
  }
}

TEST_CASE("comparing by tokens agrees with a pattern for tokens", "[subject]") {
  const Comparison tokens = parse_comparison("tokens");
  const Comparison pattern = parse_comparison(R"(regex:\S+)");
  Dice dice(6);
  for (int round = 0; round < 3000; ++round) {
    const std::string left = dice.text({"a", "b", " ", "\r\n"}, 5);
    const std::string right = dice.text({"a", "b", " ", "\n"}, 5);
    REQUIRE(tokens.matches(left, right) == pattern.matches(left, right));
  }
}

}  // namespace aprkit::test
