#include "evidence/inputs/generator.hpp"

#include <set>

#include "evidence/inputs/metamorphic_relations.hpp"
#include "helpers.hpp"

namespace aprkit::test {
namespace {

Generator generator_for(const std::vector<std::string>& texts) {
  std::vector<Input> examples(texts.size());
  std::ranges::transform(texts, examples.begin(),
                         [](const std::string& text) { return Input{text}; });
  return Generator::all_for(examples, {}).front();
}

std::vector<Lines> draws_from(const Generator& generator) {
  Random random(1);
  std::vector<Lines> draws(200);
  std::ranges::generate(
      draws, [&] { return split_into_tokens(generator.write(generator.fresh(random)).text); });
  CHECK(std::set(draws.begin(), draws.end()).size() > 40);
  return draws;
}

std::size_t count_in(const std::string& token) { return std::stoul(token); }

}  // namespace

TEST_CASE("counts of items, lines and characters are kept", "[inputs]") {
  for (const Lines& lines : draws_from(generator_for({"3 2\n7 -1 9\nadd 4\npop 5\n"}))) {
    REQUIRE(lines.at(1).size() == count_in(lines[0][0]));
    REQUIRE(lines.size() == 2 + count_in(lines[0][1]));
  }
  for (const Lines& lines : draws_from(generator_for({"2 3\n.#.\n##.\n", "1 4\n....\n"}))) {
    REQUIRE(lines.size() == 1 + count_in(lines[0][0]));
    REQUIRE(lines.back().at(0).size() == count_in(lines[0][1]));
    REQUIRE(lines.back().at(0).find_first_not_of(".#") == std::string::npos);
  }
}

TEST_CASE("flags stay flags, and a pattern keeps its punctuation", "[inputs]") {
  for (const Lines& lines : draws_from(generator_for({"12:30\n4\n0 1 1 0\n"}))) {
    REQUIRE(lines[0][0].find_first_not_of("0123456789") == 2);
    REQUIRE(std::ranges::all_of(
        lines[2], [](const std::string& token) { return token == "0" || token == "1"; }));
  }
}

TEST_CASE("an input is typical only within all that the examples show", "[inputs]") {
  const Generator generator = generator_for({"3\n2 5 9\n", "5\n1 3 4 6 8\n"});
  const auto is_typical = [&](const char* text) {
    return generator.is_typical(generator.read({text}).value());
  };
  CHECK(is_typical("4\n1 2 7 9\n"));
  CHECK_FALSE(is_typical("2\n1 2\n"));
  CHECK_FALSE(is_typical("3\n1 2 10\n"));
  CHECK_FALSE(is_typical("3\n2 1 3\n"));
  CHECK_FALSE(is_typical("3\n2 2 3\n"));
  CHECK_FALSE(generator.read({"4\n1 2 3\n"}));
}

TEST_CASE("an argument that is a word is only ever one that was seen", "[inputs]") {
  const std::vector<Input> examples{{"", {"--keep", "data.txt", "3"}},
                                    {"", {"--drop", "data.txt", "12"}}};
  const Generator generator =
      Generator::all_for(examples, {{}, "x/", {"--drop", "--keep", "/etc"}}).front();
  Random random(2);
  std::set<std::string> words;
  for (int round = 0; round < 100; ++round) {
    const Input input = generator.write(generator.fresh(random));
    words.insert({input.arguments.at(0), input.arguments.at(1)});
  }
  CHECK(words == std::set<std::string>{"--drop", "--keep", "data.txt"});
}

TEST_CASE("whatever the examples, all that is made has their format", "[inputs]") {
  const std::vector<std::string> pieces{"0 ",  "1 ", "2 ",  "3 ",   "-4 ",  "\n",
                                        "\n",  "\n", "ab ", "007 ", "1.5 ", "2000000000000000000 ",
                                        "\xff"};
  Dice dice(11);
  Random random(11);
  for (int round = 0; round < 400; ++round) {
    std::vector<Input> examples(1 + dice.below(2));
    for (Input& example : examples) example.text = dice.text(pieces, 14);
    INFO(examples.front().text << "|" << examples.back().text);
    for (const Generator& generator : Generator::all_for(examples, {{5}, "z", {"ab"}})) {
      const Document first = generator.read(examples.front()).value();
      REQUIRE(generator.is_typical(first));
      std::vector<Document> made = generator.reductions(first);
      made.insert(made.end(), {generator.fresh(random), generator.vary(first, random)});
      for (const Transformation& way : transformations_of(generator))
        way.apply(made.emplace_back(first));
      for (const Document& document : made) {
        // Empty lines at the end are lost, and they are all that may be.
        Lines lines;
        for (const Lines& section : document)
          lines.insert(lines.end(), section.begin(), section.end());
        REQUIRE(parse_input(generator.format(), lines) == document);
      }
    }
  }
}

TEST_CASE("a replay command gives the program the very input", "[inputs]") {
  const Folder folder(Overlay{{"program", "#!/bin/sh\ncat; printf '[%s]' \"$@\"\n"}});
  const Input input{
      "-n 100% 'a' \\n \"$(x)\" \t\x01"
      "7\xff\n",
      {"it's", "$HOME"}};
  CHECK(folder.shell("chmod +x program; " + replay_command(input)) == input.text + "[it's][$HOME]");
}

}  // namespace aprkit::test
