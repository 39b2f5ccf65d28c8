#include <aprkit/language.hpp>

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("a format's specifiers are found wherever they stand", "[syntax]") {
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
    for (const auto& specifier : format_specifiers(format + dice.text({"%"}, 1))) {
      found.push_back(format.substr(specifier.begin, specifier.end - specifier.begin));
    }
    REQUIRE(found == expected);
  }
}

}  // namespace aprkit::test
