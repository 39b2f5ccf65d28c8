#include "examples/aprkit/config.hpp"
#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("any text that is quoted for a configuration is read back", "[driver]") {
  Dice dice(33);
  for (int round = 0; round < 500; ++round) {
    const std::string text =
        dice.text({"a", " ", "\"", "'", "\\", "\n", "\t", "#", "{}", "é", "'''", "\x01"}, 8);
    const driver::Settings settings =
        driver::parse_config("test = " + driver::quote_toml(text), "file");
    REQUIRE(settings.at("test").words == std::vector{text});
  }
}

}  // namespace aprkit::test
