#include <algorithm>
#include <set>

#include "symbolic/verify/hunter.hpp"
#include "symbolic/verify/verifier.hpp"
#include "symbolic/verify/witness.hpp"

namespace aprkit::detail::symbolic {
namespace {

/// The earliest forks come first. They are the cheapest, and later ones are often the same again.
std::vector<Term> branches_of(const Claim& claim) {
  std::set<Term> branches;
  for (const auto* runs : {&claim.subject, &claim.reference}) {
    if (*runs)
      branches.insert((*runs)->execution().branches.begin(), (*runs)->execution().branches.end());
  }
  return {branches.begin(), branches.end()};
}

/// Inputs that satisfy `goal`, each of which takes a branch that those before it do not.
std::vector<Input> cover(Claim& claim, Hunter& hunter, Term goal, std::size_t most, Seconds limit) {
  const Clock::time_point start = Clock::now();
  std::vector<Input> inputs;
  std::vector<Term> open = branches_of(claim);
  std::ranges::reverse(open);
  open.push_back(smt::always);
  std::vector<Bits> values;
  while (!open.empty() && inputs.size() < most && Clock::now() - start < limit) {
    const Term wanted = claim.graph.both(goal, open.back());
    open.pop_back();
    const smt::Solution found =
        hunter.find(claim.graph.both(wanted, claim.is_tidy), smt::always, limit / 4);
    if (!found.exists()) continue;
    smt::evaluate(claim.graph.nodes(), found.model, values);
    std::erase_if(open, [&](Term branch) { return values[branch] != 0; });
    inputs.push_back(native_input(input_of(claim, found.model, values)));
  }
  return inputs;
}

}  // namespace

std::vector<TestCase> Verifier::explore(Seconds limit) {
  std::vector<Input> inputs;
  try {
    Claim claim(study_, nullptr, std::min(study_.specification.unwind, 4U), 0, monitor_);
    Hunter hunter(claim.graph, claim.symbols, solver_);
    const Term finishes = claim.graph.unless(claim.domain, claim.subject->is_cut());
    inputs = cover(claim, hunter, claim.graph.both(finishes, claim.is_violated), 6, limit / 2);
    for (Input& input :
         cover(claim, hunter, claim.graph.unless(finishes, claim.is_violated), 24, limit / 2))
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
