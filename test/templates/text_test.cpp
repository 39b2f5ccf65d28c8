#include "helpers.hpp"
#include "templates/alignment.hpp"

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

}  // namespace aprkit::test
