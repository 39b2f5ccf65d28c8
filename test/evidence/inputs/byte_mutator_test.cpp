#include "evidence/inputs/byte_mutator.hpp"

#include <set>

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("only lines of numbers and words get a format", "[inputs]") {
  using Inputs = std::vector<Input>;
  const auto first = [](const Inputs& tests, const Inputs& examples) {
    return generators_for(tests, examples, {}).front();
  };
  CHECK(first({{"2\n#.\n.#\n"}}, {})->keeps_format());
  CHECK(first({}, {{"2\n-1 3.5\n"}})->keeps_format());
  CHECK(generators_for(Inputs{{""}}, Inputs{{""}}, {}).empty());

  const auto of_files = first({{"1 2\n"}}, {{R"({"a": [1]})"}});
  CHECK_FALSE(of_files->keeps_format());
  CHECK(of_files->is_typical({"{{{"}));
  CHECK(first({{std::string("a\0b", 3)}}, {})->is_typical({"c"}));
  // A long list of numbers has a contract, which a changed byte may break.
  const auto of_long_list = first({{std::string(20'000, '1')}}, {});
  CHECK_FALSE(of_long_list->keeps_format());
  CHECK_FALSE(of_long_list->is_typical({"1"}));
}

TEST_CASE("mutations follow their seed, keep the arguments, and bring in the literals",
          "[inputs]") {
  const Input example{R"({"size": 12, "tags": ["a", "b"]})", {"--strict"}};
  const auto mutator = make_byte_mutator({example}, {{4711}, "@", {"null"}}, true);
  Random random(5);
  Random again(5);
  std::set<Input> distinct;
  std::string all;
  for (int round = 0; round < 2000; ++round) {
    const Input input = mutator->vary(example, random);
    REQUIRE(input == mutator->vary(example, again));
    REQUIRE(input.arguments == example.arguments);
    distinct.insert(input);
    all += input.text;
  }
  CHECK(distinct.size() > 1000);
  for (const char* part : {"4711", "@", "null", "2147483648", "[[[["}) CHECK(contains(all, part));
}

TEST_CASE("any bytes can be mutated, and no mutation is past the limit", "[inputs]") {
  Dice dice(71);
  Random random(71);
  const Input large{std::string(3 * longest_mutated_input, '7')};
  for (int round = 0; round < 300; ++round) {
    const Input example =
        round % 30 == 0
            ? large
            : Input{dice.text({"", "9", "-", "a_", " ", std::string(1, '\0'), "\xff"}, 30)};
    const auto mutator = make_byte_mutator({example, {""}}, {}, true);
    REQUIRE(mutator->fresh(random).text.size() <= longest_mutated_input);
    REQUIRE(mutator->vary(example, random).text.size() <= longest_mutated_input);
  }
}

TEST_CASE("reductions lead to the bytes that matter", "[inputs]") {
  Dice dice(72);
  const auto mutator = make_byte_mutator({{"a"}}, {}, true);
  const auto matters = [](const Input& input) {
    return input.text.find(')', input.text.find('(')) != std::string::npos;
  };
  for (int round = 0; round < 50; ++round) {
    Input input{dice.text({"a", "bc"}, 500) + "(" + dice.text({"d", "ef"}, 500) + ")" +
                dice.text({"g"}, 500)};
    for (bool has_shrunk = true; has_shrunk;) {
      const std::vector<Input> smaller = mutator->reductions(input);
      for (const Input& each : smaller) REQUIRE(each.text.size() < input.text.size());
      const auto found = std::ranges::find_if(smaller, matters);
      has_shrunk = found != smaller.end();
      if (has_shrunk) input = *found;
    }
    REQUIRE(input.text == "()");
  }
}

}  // namespace aprkit::test
