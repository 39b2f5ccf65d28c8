#include "evidence/inputs/text_mutator.hpp"

#include <set>

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("text mutations follow their seed, and bring in donors and near literals", "[inputs]") {
  const TextMutator mutator({"return 'other'\n"}, {{4711}, "@", {"keyword"}}, {});
  Random random(3);
  Random again(3);
  std::set<std::string> distinct;
  std::string all;
  for (int round = 0; round < 3000; ++round) {
    std::string text = round % 10 == 0 ? "" : "x = 12\nprint(x, 'a')\n";
    std::string same = text;
    mutator.mutate(text, random);
    mutator.mutate(same, again);
    REQUIRE(text == same);
    distinct.insert(text);
    all += text;
  }
  CHECK(distinct.size() > 500);
  for (const char* part : {"x = 4711\n", "@", "keyword", "print(x, 'other')"})
    CHECK(contains(all, part));
}

TEST_CASE("a comparison steers a byte, a number or a length", "[inputs]") {
  const auto reaches = [](const std::string& start, int seen, int wanted, const std::string& goal) {
    Random random(1);
    for (int round = 0; round < 50; ++round) {
      std::string text = start;
      steer_text(text, seen, wanted, random);
      if (text == goal) return true;
    }
    return false;
  };
  CHECK(reaches("a,b", ',', ';', "a;b"));
  CHECK(reaches("port=80", 80, 65536, "port=65536"));
  CHECK(reaches("aaa", 3, 6, "aaaaaa"));
}

TEST_CASE("shorter texts are distinct, and end with each single byte left out", "[inputs]") {
  Dice dice(8);
  for (int round = 0; round < 300; ++round) {
    const std::string text = dice.text({"a", "bc", "\n", " "}, 14);
    const std::vector<std::string> texts = shorter_texts(text, 10'000);
    const std::set<std::string> distinct(texts.begin(), texts.end());
    REQUIRE(distinct.size() == texts.size());
    for (const std::string& shorter : texts) REQUIRE(shorter.size() < text.size());
    for (std::size_t at = 0; at < text.size(); ++at)
      REQUIRE(distinct.contains(std::string(text).erase(at, 1)));
    REQUIRE(shorter_texts(text, 3).size() <= 3);
  }
}

}  // namespace aprkit::test
