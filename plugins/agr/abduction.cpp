#include "abduction.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "elimination.hpp"

namespace aprkit::agr {
namespace {

/// What must not hold of some variables just before one step of a run.
class Abduction {
public:
  Abduction(const Run& run, std::size_t position, std::set<std::string> variables, Checker& checker)
      : run_(run), position_(position), variables_(std::move(variables)), checker_(checker) {}

  /// The less of the run's start that is heeded, the better a guard serves other runs, such as
  /// later rounds of a loop. So it takes the least with which it blocks no more of this run than it
  /// must.
  std::optional<Term> find_guard() {
    constexpr std::size_t most_windows = 10;
    const auto exact = harmful_values(0);
    if (!exact) return std::nullopt;
    const Term harmless = negation_of(*exact);
    for (std::size_t back = 0; back <= std::min(position_, most_windows); ++back) {
      const std::size_t start = position_ - back;
      const auto general = harmful_values(start);
      if (general && is_satisfiable(negation_of(*general), start) &&
          !is_satisfiable({"&&", {*general, harmless}}, 0))
        return negation_of(without_givens(*general, start));
    }
    return is_satisfiable(harmless, 0) ? std::optional(negation_of(without_givens(*exact, 0)))
                                       : std::nullopt;
  }

private:
  [[nodiscard]] PathFormula steps_from(std::size_t start) const {
    PathFormula path;
    path.add(std::span(run_).subspan(start, position_ - start));
    return path;
  }

  bool is_satisfiable(const Term& condition, std::size_t start) {
    PathFormula path = steps_from(start);
    const std::string own = to_formula(
        condition, [&](const std::string& name) { return path.name_of(owned(2, name)); });
    return checker_.is_possible(path.names(), fmt::format("(and {} {})", path.formula(), own));
  }

  /// Without the conjuncts that those steps, or another conjunct, ensure anyway.
  Term without_givens(const Term& harmful, std::size_t start) {
    if (harmful.head != "&&")
      return is_satisfiable(negation_of(harmful), start) ? harmful : Term{"1"};
    Term left = without_givens(harmful.parts[0], start);
    Term right = without_givens(harmful.parts[1], start);
    const auto implies = [&](const Term& one, const Term& other) {
      return !is_satisfiable({"&&", {one, negation_of(other)}}, start);
    };
    if (left.is_number() || implies(right, left)) return right;
    if (right.is_number() || implies(left, right)) return left;
    return {"&&", {left, right}};
  }

  /// All other values, earlier and later, are eliminated.
  std::optional<Term> harmful_values(std::size_t start) {
    PathFormula path = steps_from(start);
    std::map<std::string, std::string> held;
    std::vector<std::string> free;
    for (const std::string& name : variables_)
      held[free.emplace_back(path.name_of(owned(2, name)))] = name;
    path.add(std::span(run_).subspan(position_));
    std::vector<std::string> bound = path.names();
    std::erase_if(bound, [&](const std::string& name) { return held.contains(name); });
    return read_goal(
        checker_.ask(declare_integers(free) + "(assert " +
                     quantified("exists", bound, path.formula()) +
                     ")(apply (then simplify qe-light qe simplify ctx-solver-simplify simplify))"),
        held);
  }

  const Run& run_;
  std::size_t position_;
  std::set<std::string> variables_;
  Checker& checker_;
};

/// The guard leads to a new state, which has the edge.
Guard insert_guard(Automaton& component, std::size_t from, std::size_t letter,
                   const Term& condition) {
  const Automaton::Edge edge = component.states[from].edges.extract(letter).mapped();
  // Another edge may have this condition already, and the automaton must stay deterministic.
  Term spelled = condition;
  const auto letter_of = [&] {
    return component.letter_for({Letter::Kind::constraint, "", "", spelled});
  };
  while (component.states[from].edges.contains(letter_of())) spelled = {"&&", {spelled, {"1"}}};
  component.states[from].edges[letter_of()] = {component.states.size(), edge.origins};
  component.states.push_back({component.states[from].name + "'", false, {{letter, edge}}});
  return {condition, component.letters[letter].text(), edge.origins};
}

}  // namespace

std::optional<Guard> add_guard(Automaton& component, const Run& run, Checker& checker) {
  constexpr std::size_t most_places = 8;
  struct Place {
    std::size_t position;
    std::size_t state;
    std::size_t letter;
    std::set<std::string> variables;
  };
  std::vector<Place> places;
  std::set<std::string> variables;
  for (std::size_t position = 0, state = 0; position < run.size(); ++position) {
    const std::optional<std::size_t> letter = run[position].letter;
    if (!letter) continue;
    if (!variables.empty()) places.push_back({position, state, *letter, variables});
    if (const std::string& name = component.letters[*letter].variable; !name.empty())
      variables.insert(name);
    state = component.states[state].edges.at(*letter).to;
  }
  std::ranges::reverse(places);
  std::ranges::stable_sort(places, {}, [&](const Place& place) {
    const Letter::Kind kind = component.letters[place.letter].kind;
    return std::tuple(run[place.position].is_late, kind == Letter::Kind::constraint,
                      kind != Letter::Kind::send);
  });
  for (const auto& [position, state, letter, held] :
       std::span(places).first(std::min(places.size(), most_places))) {
    if (const auto condition = Abduction(run, position, held, checker).find_guard())
      return insert_guard(component, state, letter, *condition);
  }
  return std::nullopt;
}

}  // namespace aprkit::agr
