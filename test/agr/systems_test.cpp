#include <fmt/format.h>

#include "agr/dot.hpp"
#include "agr/elimination.hpp"
#include "agr/reasoning.hpp"
#include "scripted.hpp"

namespace aprkit::test {
namespace {

using agr::Automaton;
using agr::Method;
using Status = agr::Outcome::Status;

Automaton automaton_of(const std::string& body, bool is_property = false) {
  return determinize(
      agr::read_dot("digraph { 0 [initial=true]; " + body + "}", "t.dot", is_property), "t.dot");
}

std::set<std::string> words_of(const Automaton& automaton, std::size_t longest) {
  std::set<std::string> words;
  for (std::vector<std::pair<std::size_t, std::string>> pending{{0, ""}}; !pending.empty();) {
    const auto [state, word] = pending.back();
    pending.pop_back();
    if (automaton.states[state].accepts) words.insert(word);
    for (const auto& [letter, edge] : automaton.states[state].edges) {
      if (word.size() < longest)
        pending.emplace_back(edge.to, word + automaton.letters[letter].text());
    }
  }
  return words;
}

TEST_CASE("the three methods remove ever more", "[agr]") {
  const Automaton second = automaton_of(
      "2 [accepting=true]; 0->1 [label=a]; 0->1 [label=b]; 1->2 [label=c]; 0->2 [label=d];");
  const Automaton property = automaton_of("9 [error=true]; 0->1 [label=a]; 1->9 [label=c];", true);
  during_any_repair([&](const RepairContext& context) {
    agr::Checker checker(context, Seconds(20));
    const auto outcome_of = [&](Method method) {
      return assume_guarantee_or_repair({automaton_of(""), second, property}, method, 9, checker);
    };
    CHECK(words_of(outcome_of(Method::exact).component, 5) == std::set<std::string>{"bc", "d"});
    CHECK(words_of(outcome_of(Method::approximate).component, 5) == std::set<std::string>{"d"});
    CHECK(outcome_of(Method::approximate).status == Status::repaired);
    CHECK(words_of(outcome_of(Method::aggressive).component, 5).empty());
    CHECK(outcome_of(Method::aggressive).status == Status::vacuous);

    const agr::System endless{
        automaton_of(""),
        automaton_of("1 [accepting=true]; 0->0 [label=a]; 0->1 [label=b]; 0->1 [label=c];"),
        automaton_of("9 [error=true]; 0->9 [label=b];", true)};
    const agr::Outcome exact = assume_guarantee_or_repair(endless, Method::exact, 9, checker);
    CHECK(exact.status == Status::unknown);
    CHECK(exact.repairs == 9);
    CHECK(assume_guarantee_or_repair(endless, Method::approximate, 9, checker).repairs == 1);
  });
}

std::string random_edges(Dice& dice, std::size_t states, std::string_view channels) {
  std::string text;
  for (std::size_t state = 0; state < states; ++state) {
    for (const char channel : channels) {
      if (dice.below(2) == 0)
        text += fmt::format("{}->{} [label={}];", state, dice.below(states), channel);
    }
  }
  return text;
}

/// By a search of all three automata's states together.
bool is_violated_directly(const agr::System& system, const Automaton& alphabet) {
  using Triple = std::array<std::size_t, 3>;
  const std::array all{&system.first, &system.second, &system.property};
  std::set<Triple> seen{{0, 0, 0}};
  for (std::vector<Triple> pending{{0, 0, 0}}; !pending.empty();) {
    const Triple now = pending.back();
    pending.pop_back();
    if (all[0]->states[now[0]].accepts && all[1]->states[now[1]].accepts &&
        all[2]->states[now[2]].accepts)
      return true;
    for (const std::string channel : {"a", "b", "c", "x", "y"}) {
      Triple next = now;
      const std::array uses{system.first.uses(channel), alphabet.uses(channel)};
      bool can_fire = uses[0] || uses[1];
      for (std::size_t i = 0; i < 3; ++i) {
        const auto& edges = all.at(i)->states[now.at(i)].edges;
        const auto edge = std::ranges::find_if(edges, [&](const auto& each) {
          return all.at(i)->letters[each.first].channel == channel;
        });
        if (edge != edges.end()) next.at(i) = edge->second.to;
        can_fire = can_fire && (i == 2 || !uses.at(i) || edge != edges.end());
      }
      if (all[2]->states[now[2]].accepts) next[2] = now[2];
      if (can_fire && seen.insert(next).second) pending.push_back(next);
    }
  }
  return false;
}

void check_against_product(const agr::System& system, Method method, const agr::Outcome& outcome) {
  CHECK((outcome.status == Status::verified) == !is_violated_directly(system, system.second));
  CHECK(std::ranges::includes(words_of(system.second, 5), words_of(outcome.component, 5)));
  if (outcome.status == Status::unknown) {
    CHECK(method == Method::exact);
    return;
  }
  // It is read back, as a user would.
  const Automaton again =
      determinize(agr::read_dot(write_dot(outcome.component, "m"), "", false), "");
  CHECK(words_of(again, 5) == words_of(outcome.component, 5));
  CHECK_FALSE(is_violated_directly({system.first, again, system.property}, system.second));
  const Automaton assumption = outcome.assumption.value_or(system.second);
  CHECK_FALSE(is_violated_directly({system.first, assumption, system.property}, system.second));
  CHECK(std::ranges::includes(words_of(assumption, 5), words_of(outcome.component, 5)));
}

TEST_CASE("random finite systems agree with their full product, before and after repair", "[agr]") {
  std::map<Status, int> counts;
  during_any_repair([&](const RepairContext& context) {
    agr::Checker checker(context, Seconds(20));
    for (unsigned seed = 0; seed < 240; ++seed) {
      Dice dice(seed);
      const std::string first = random_edges(dice, 3, "abcx");
      const std::string second = "1 [accepting=true]; 2 [accepting=true];" +
                                 random_edges(dice, 5, "abcy") + random_edges(dice, 2, "a");
      const std::string property = "2 [error=true];" + random_edges(dice, 3, "abxy");
      INFO(first << '\n' << second << '\n' << property);
      const agr::System system{automaton_of(first), automaton_of(second),
                               automaton_of(property, true)};
      const auto method = static_cast<Method>(seed % 3);
      const agr::Outcome outcome =
          assume_guarantee_or_repair(system, method, method == Method::exact ? 6 : 200, checker);
      check_against_product(system, method, outcome);
      ++counts[outcome.status];
    }
  });
  for (const Status status : {Status::verified, Status::repaired, Status::vacuous})
    CHECK(counts[status] >= 5);
}

agr::Term random_term(Dice& dice, int depth) {
  constexpr std::array operators{"+", "-", "*", "/", "%", "<", ">=", "==", "&&", "||"};
  if (depth == 0) return {dice.pick(std::array{"x", "y1", "0", "18446744073709551616"})};
  const std::size_t count = dice.pick(std::array{1, 2, 2, 2, 3});
  agr::Term term{count == 1 ? dice.pick(std::array{"-", "!"}) : dice.pick(operators)};
  if (count == 3) term.head = "?";
  while (term.parts.size() < count)
    term.parts.push_back(random_term(dice, static_cast<int>(dice.below(depth))));
  return term;
}

TEST_CASE("a term is read as it was written, and other text is refused", "[agr]") {
  Dice dice(5);
  const auto same = [](const std::string& name) { return name; };
  for (int round = 0; round < 500; ++round) {
    const agr::Term term = random_term(dice, 4);
    REQUIRE(to_integer(agr::parse_term(to_c(term)), same) == to_integer(term, same));
    const std::string noise =
        dice.text({"x", "2", "(", ")", "^", "?", "!", ":=", "[", "]", "<<", " "}, 8);
    try {
      const std::string text = agr::parse_letter(noise).text();
      REQUIRE(agr::parse_letter(text).text() == text);
    } catch (const std::invalid_argument& error) {
      REQUIRE_FALSE(std::string(error.what()).empty());
    }
  }
  CHECK(to_c(agr::parse_term("2^63 + (x << 2)")) == "9223372036854775808 + x * 4");
}

TEST_CASE("what Z3 gives back means what it was given", "[agr]") {
  during_any_repair([](const RepairContext& context) {
    agr::Checker checker(context, Seconds(20));
    Dice dice(2);
    const std::vector<std::string> names{"x", "y"};
    const auto same = [](const std::string& name) { return name; };
    for (int round = 0; round < 60; ++round) {
      const auto number = [&] { return static_cast<int>(dice.below(13)) - 6; };
      const std::array numbers{number(), number(), number(), number()};
      const std::string text =
          fmt::format("{}*x + {}*y {} {} || x % 3 == {}", numbers[0], numbers[1],
                      dice.pick(std::array{"<", "<=", "==", "!=", ">"}), numbers[2], numbers[3]);
      const std::string formula = to_formula(agr::parse_term(text), same);
      const auto again = agr::read_goal(
          checker.ask(agr::declare_integers(names) + "(assert " + formula + ")(apply simplify)"),
          {{"x", "x"}, {"y", "y"}});
      INFO(text);
      REQUIRE(again.has_value());
      CHECK_FALSE(checker.is_possible(
          names,
          "(distinct " + formula + " " + to_formula(again.value_or(agr::Term{"0"}), same) + ")"));
    }
  });
}

}  // namespace
}  // namespace aprkit::test
