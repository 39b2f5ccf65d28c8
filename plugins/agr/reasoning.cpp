#include "reasoning.hpp"

#include <algorithm>

#include "learner.hpp"

namespace aprkit::agr {
namespace {

Word projection_of(const Run& run) {
  Word word;
  for (const Step& step : run) {
    if (step.letter) word.push_back(*step.letter);
  }
  return word;
}

class Reasoner {
public:
  Reasoner(const System& system, Method method, std::size_t most_repairs, Checker& checker,
           Outcome& outcome)
      : system_(system),
        method_(method),
        most_repairs_(most_repairs),
        checker_(checker),
        outcome_(outcome) {}

  void run() {
    outcome_.component = trimmed(system_.second);
    const Automaton& component = outcome_.component;
    learner_.aim_at(component);
    while (!outcome_.assumption) {
      const Automaton guess = learner_.guess();
      checker_.check_time();
      ++outcome_.guesses;
      outcome_.queries = learner_.queries();
      if (const auto missing = word_beyond(component, guess)) {
        learner_.refine(guess, *missing);
      } else if (const auto violation = check(trimmed(guess));
                 violation && !component.accepts(projection_of(*violation))) {
        learner_.refine(guess, projection_of(*violation));
      } else if (violation) {
        repair(*violation);
      }
    }
    if (outcome_.repairs > 0) judge_repair();
    if (outcome_.repairs == 0) outcome_.status = Outcome::Status::verified;
  }

private:
  /// A guess may have loops on which the solver gives up. The component is its own strongest
  /// assumption.
  std::optional<Run> check(Automaton assumption) {
    std::optional<Run> violation;
    try {
      violation = checker_.find_run(compose(system_.first, assumption, system_.property));
    } catch (const Undecided&) {
      if (!word_beyond(assumption, outcome_.component)) throw;
      return check(outcome_.component);
    }
    if (!violation) outcome_.assumption = std::move(assumption);
    return violation;
  }

  void repair(const Run& run) {
    Automaton& component = outcome_.component;
    const Word word = projection_of(run);
    if (!outcome_.counterexample) {
      outcome_.counterexample = checker_.describe(run);
      for (const std::size_t letter : word)
        outcome_.removed.push_back(component.letters[letter].text());
    }
    if (outcome_.repairs == most_repairs_)
      throw Undecided{"the property is still violated after " + std::to_string(most_repairs_) +
                      " repairs"};
    ++outcome_.repairs;
    const bool has_constraints =
        std::ranges::any_of(run, [](const Step& step) { return step.condition.has_value(); });
    if (auto guard = has_constraints ? add_guard(component, run, checker_) : std::nullopt) {
      outcome_.guards.push_back(std::move(*guard));
    } else {
      component = without_word(component, word, method_);
    }
    learner_.aim_at(component);
  }

  void judge_repair() {
    const auto does_anything = [&](const Automaton& second) {
      return checker_.find_run(compose_for_progress(system_.first, second)).has_value();
    };
    const bool is_vacuous = !does_anything(outcome_.component);
    outcome_.status = is_vacuous ? Outcome::Status::vacuous : Outcome::Status::repaired;
    try {
      const auto after = checker_.find_run(
          compose_for_deadlock(system_.first, outcome_.component, system_.second));
      if (!after || is_vacuous) return;
      outcome_.deadlock = checker_.describe(*after);
      outcome_.adds_deadlock = true;
    } catch (const Undecided&) {
      outcome_.adds_deadlock.reset();
    }
  }

  const System& system_;
  Method method_;
  std::size_t most_repairs_;
  Checker& checker_;
  Outcome& outcome_;
  Learner learner_;
};

}  // namespace

Outcome assume_guarantee_or_repair(const System& system, Method method, std::size_t most_repairs,
                                   Checker& checker) {
  Outcome outcome;
  try {
    Reasoner(system, method, most_repairs, checker, outcome).run();
  } catch (const Undecided& undecided) {
    outcome.reason = undecided.reason;
  } catch (const TooManyStates&) {
    outcome.reason = "a product has more than 500,000 states";
  }
  if (!outcome.reason.empty()) outcome.status = Outcome::Status::unknown;
  return outcome;
}

}  // namespace aprkit::agr
