#include "source/syntax/tokens.hpp"

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("tokens are found whatever stands between them", "[syntax]") {
  const std::vector<std::string> pieces = {"name", "x1",         "0x40",        "1.5",
                                           "{",    ";",          "<",           "'\\''",
                                           "'\"'", "\"a // b\"", R"("/* \" ")", "\"x\\\ny\""};
  const std::vector<std::string> gaps = {" ",    "\t", "\r\n", " /* } \n */ ", " // it's \\\n {\n",
                                         " \\\n"};
  Dice dice(2);
  for (int round = 0; round < 500; ++round) {
    std::string text;
    std::vector<std::string> expected;
    for (std::size_t count = dice.below(10); count > 0; --count) {
      const bool directive = dice.below(8) == 0;
      expected.push_back(directive ? "#define A /* \n */ \\\n 1" : dice.pick(pieces));
      text += directive ? "\n " + expected.back() + "\n" : expected.back() + dice.pick(gaps);
    }
    const Tokens tokens = tokenize(text);
    std::vector<std::string> found;
    found.reserve(tokens.list.size());
    for (const Token& token : tokens.list)
      found.push_back(text.substr(token.begin, token.text.size()));
    REQUIRE(found == expected);
    REQUIRE_FALSE(tokens.ends_open);
  }
}

TEST_CASE("any bytes give tokens that are in order and within the text", "[syntax]") {
  Dice dice(3);
  for (int round = 0; round < 3000; ++round) {
    const std::string text = dice.text(
        {"\"", "'", "\\", "\n", "\r", "/", "*", "#", "a", "\xFF", std::string(1, '\0')}, 12);
    std::size_t end = 0;
    for (const Token& token : tokenize(text).list) {
      REQUIRE(token.begin >= end);
      end = token.end();
      REQUIRE(end > token.begin);
    }
    REQUIRE(end <= text.size());
  }
}

TEST_CASE("text that would swallow what follows it is recognised", "[syntax]") {
  CHECK(tokenize("a; // note").ends_open);
  CHECK(tokenize("a; /* note").ends_open);
  CHECK(tokenize("#endif").ends_open);
  CHECK(conditionals_balance(tokenize("#if A\n#else\n#endif\n").list));
  CHECK_FALSE(conditionals_balance(tokenize("a\n#else\nb\n").list));
  CHECK_FALSE(conditionals_balance(tokenize("#endif\n# ifdef B\n").list));
}

}  // namespace aprkit::test
