#include <algorithm>
#include <set>

#include "symbolic/verify/counterexample.hpp"
#include "symbolic/verify/model_finder.hpp"
#include "symbolic/verify/verifier.hpp"

namespace aprkit::detail::symbolic {
namespace {

/// The earliest forks come first. They are the cheapest, and later ones are often the same again.
std::vector<Term> branches_of(const VerificationCondition& condition) {
  std::set<Term> branches;
  for (const auto* runs : {&condition.subject, &condition.reference}) {
    if (*runs)
      branches.insert((*runs)->execution().branches.begin(), (*runs)->execution().branches.end());
  }
  return {branches.begin(), branches.end()};
}

/// Inputs that satisfy `goal`, each of which takes a branch that those before it do not.
std::vector<Input> cover(VerificationCondition& condition, ModelFinder& finder, Term goal,
                         std::size_t most, Seconds limit) {
  const Clock::time_point start = Clock::now();
  std::vector<Input> inputs;
  std::vector<Term> open = branches_of(condition);
  std::ranges::reverse(open);
  open.push_back(smt::always);
  std::vector<Bits> values;
  while (!open.empty() && inputs.size() < most && Clock::now() - start < limit) {
    const Term wanted = condition.graph.both(goal, open.back());
    open.pop_back();
    const smt::Solution found =
        finder.find(condition.graph.both(wanted, condition.is_tidy), smt::always, limit / 4);
    if (!found.exists()) continue;
    smt::evaluate(condition.graph.nodes(), found.model, values);
    std::erase_if(open, [&](Term branch) { return values[branch] != 0; });
    inputs.push_back(native_input(input_of(condition, found.model, values)));
  }
  return inputs;
}

}  // namespace

std::vector<TestCase> Verifier::explore(Seconds limit) {
  std::vector<Input> inputs;
  try {
    VerificationCondition condition(problem_, nullptr, std::min(problem_.specification.unwind, 4U),
                                    0, run_control_);
    ModelFinder finder(condition.graph, condition.symbols, solver_);
    const Term finishes = condition.graph.unless(condition.domain, condition.subject->is_cut());
    inputs = cover(condition, finder, condition.graph.both(finishes, condition.is_violated), 6,
                   limit / 2);
    for (Input& input :
         cover(condition, finder, condition.graph.unless(finishes, condition.is_violated), 24,
               limit / 2))
      inputs.push_back(std::move(input));
  } catch (const smt::TooLarge&) {
    return {};
  }
  std::vector<TestCase> tests;
  for (const Input& input : inputs) {
    if (auto test = replayer_.test_for(input)) tests.push_back(std::move(*test));
  }
  return tests;
}

}  // namespace aprkit::detail::symbolic
