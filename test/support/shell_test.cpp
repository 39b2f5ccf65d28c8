#include "support/shell.hpp"

#include "helpers.hpp"

namespace aprkit::test {

using Words = std::vector<std::string>;

TEST_CASE("words are split by a shell's quoting rules", "[support]") {
  CHECK(split_words(R"(-DPKG='"my pkg 1.0"'  -O2)", "") == Words{R"(-DPKG="my pkg 1.0")", "-O2"});
  CHECK(split_words(R"(a\ b "" "c\"d" 'e\f' "g\h" $HOME)", "") ==
        Words{"a b", "", "c\"d", "e\\f", "g\\h", "$HOME"});
  CHECK(split_words("one\r\ntwo\r\n", "") == Words{"one", "two"});
  CHECK(contains(error_from([] { split_words("it's", "--cflags"); }), "--cflags has a '"));
}

TEST_CASE("any text survives quoting, splitting and a real shell", "[support]") {
  Dice dice(1);
  std::string script;
  std::string expected;
  for (int round = 0; round < 200; ++round) {
    const std::string text =
        dice.text({"a", " ", "'", "\"", "\\", "$(id)", "`id`", ";", "*", "\n", "{}", "\xE9"}, 8);
    REQUIRE(split_words(quote_word(text) + " " + quote_word(text), "") == Words{text, text});
    script += substitute(R"(printf '%s|' {} "<{}>" '<{}>')", "{}", text) + "\n";
    expected.append(text).append("|<").append(text).append(">|<").append(text).append(">|");
    script +=
        substitute(
            R"sh(printf '%s|' "$( (printf %s {}); printf %s "{}" '{}'.)" "`printf %s {}.`")sh",
            "{}", text) +
        "\n";
    expected.append(text).append(text).append(text).append(".|").append(text).append(".|");
  }
  CHECK(Folder(Overlay{{"script", script}}).shell("sh script") == expected);
}

}  // namespace aprkit::test
