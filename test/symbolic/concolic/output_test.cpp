#include <fmt/format.h>

#include "helpers.hpp"
#include "support/text.hpp"
#include "symbolic/concolic/alignment.hpp"
#include "symbolic/concolic/formats.hpp"

namespace aprkit::test {
namespace {

using concolic::Conversion;

TEST_CASE("a format says which arguments can be read back", "[concolic]") {
  using List = std::vector<Conversion>;
  CHECK(concolic::conversions_of("n=%i%% %5llu%c") == List{{'d', 2}, {'u', 5}, {'c', 6}});
  CHECK(concolic::conversions_of("%s%x%hhd%*d") == List{{0, 0}, {0, 0}, {0, 1}, {0, 2}, {'d', 2}});
  CHECK(concolic::conversions_of("%d %2$d %d") == List{{'d', 0}});
  CHECK(concolic::conversions_of("100%").empty());
}

TEST_CASE("no value is printed before its least offset", "[concolic]") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    const std::string start =
        dice.text({"%d", "%3u", "%.0d", "%-2x", "%c", "%%", "a", " ", "\n"}, 6);
    const std::vector<Conversion> conversions = concolic::conversions_of(start + "%d");
    const int length = std::snprintf(nullptr, 0, start.c_str(), 0, 0, 0, 0, 0, 0);
    CAPTURE(start);
    CHECK(std::ssize(conversions) == 1 + std::ranges::count(replace_all(start, "%%", ""), '%'));
    CHECK(std::cmp_less_equal(conversions.back().before, length));
  }
}

TEST_CASE("alignment finds the values that give the expected output", "[concolic]") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    std::string actual;
    std::string expected;
    std::vector<concolic::PrintedValue> printed;
    std::vector<std::optional<std::int64_t>> wanted;
    for (std::size_t count = dice.below(5); count > 0; --count) {
      const std::string between = dice.pick(std::array{" ", "\n", " Case 1: ", ",", "x"});
      actual += between;
      const bool is_character = dice.below(3) == 0;
      const auto pick = [&] {
        return is_character ? 'a' + std::int64_t(dice.below(9))
                            : std::int64_t(dice.below(300)) - 50;
      };
      const auto text = [&](std::int64_t value) {
        return is_character ? fmt::format("{:c}", value) : std::to_string(value);
      };
      printed.push_back({text(pick()), is_character, actual.size()});
      actual += printed.back().text;
      expected += between + text(wanted.emplace_back(pick()).value());
    }
    CAPTURE(actual, expected);
    const concolic::Alignment alike = concolic::align(actual, printed, expected + "\n");
    CHECK(alike.wanted == wanted);
    CHECK(!alike.mismatch);
    const concolic::Alignment unlike = concolic::align(actual + " yes", printed, expected + " yet");
    CHECK(unlike.mismatch == actual.size() + 3);
    CHECK(unlike.agreement == expected.size() + 3);
  }
}

}  // namespace
}  // namespace aprkit::test
