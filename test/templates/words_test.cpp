#include "templates/words.hpp"

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("the words of some code are the identifiers that the lexer finds", "[templates]") {
  const std::vector<std::string> pieces{"name ", "p2 ",      "_x ",     "if ",          "12u ",
                                        "->",    "(",        "]",       "'\\''",        "'a'",
                                        "\n",    "/* no */", "// no\n", R"("no \" no")"};
  Dice dice(11);
  for (int round = 0; round < 500; ++round) {
    const std::string text = dice.text(pieces, 12);
    std::set<std::string_view> expected;
    for (const Token& token : tokenize(text).list) {
      if (token.kind == Token::Kind::word && token.text != "if") expected.insert(token.text);
    }
    INFO(text);
    CHECK(templates::words_in(text) == templates::Words(expected.begin(), expected.end()));
  }
}

TEST_CASE("a value goes by its last name, and names are alike by their ends", "[templates]") {
  CHECK(templates::last_name_in("list[i]->size") == "size");
  CHECK(templates::last_name_in("table[index]") == "table");
  CHECK(templates::last_name_in("kind_of(value)") == "kind_of");
  CHECK(templates::likeness_of_names("OP_LOAD", "OP_LOADN") >
        templates::likeness_of_names("OP_LOAD", "OP_STORE"));
}

}  // namespace aprkit::test
