#include "helpers.hpp"
#include "templates/alignment.hpp"
#include "templates/formats.hpp"

namespace aprkit::test {

TEST_CASE("outputs are aligned by words and by characters", "[templates]") {
  const auto finds = [](const char* actual, const char* expected,
                        const templates::Rewording& wanted) {
    return std::ranges::count(templates::align(actual, expected), wanted) == 1;
  };
  CHECK(finds("1\nOctobar\n2\nOctobar\n", "1\nOctober\n2\nOctober\n", {"Octobar", "October"}));
  CHECK(finds("N0\n", "NO", {"0", "O"}));
  CHECK(finds("a b", "a\n\"b", {" ", R"(\n\")"}));
  CHECK(finds("sum 4", "sum: 4", {"", ":"}));
  CHECK(templates::align("same\n", "same").empty());
}

TEST_CASE("a format's specifiers are found wherever they stand", "[templates]") {
  const std::vector<std::string> specifiers = {"%d",  "%lld", "%I64d", "%-5.2lf",
                                               "%*c", "%zu",  "%s"};
  Dice dice(14);
  for (int round = 0; round < 500; ++round) {
    std::string format;
    std::vector<std::string> expected;
    for (std::size_t count = dice.below(5); count > 0; --count) {
      expected.push_back(dice.pick(specifiers));
      format += expected.back() + dice.text({"d", "%%", " ", "4", "\\n"}, 3);
    }
    std::vector<std::string> found;
    for (const auto& specifier : templates::find_specifiers(format + dice.text({"%"}, 1))) {
      found.push_back(format.substr(specifier.begin, specifier.end - specifier.begin));
    }
    REQUIRE(found == expected);
  }
}

}  // namespace aprkit::test
