#include <algorithm>

#include "symbolic/verify/counterexample.hpp"
#include "symbolic/verify/samples.hpp"
#include "symbolic/verify/verifier.hpp"

namespace aprkit::detail::symbolic {

std::vector<TestCase> Verifier::explore(Seconds limit) {
  std::vector<Input> inputs;
  try {
    VerificationCondition condition(problem_, nullptr, std::min(problem_.specification.unwind, 4U),
                                    0, run_control_);
    ModelFinder finder(condition.graph, condition.symbols, solver_);
    smt::TermGraph& graph = condition.graph;
    const Term finishes =
        graph.both(graph.unless(condition.domain, condition.subject->is_cut()), condition.is_tidy);
    std::vector<Bits> values;
    for (const auto& [goal, most] :
         {std::pair(graph.both(finishes, condition.is_violated), 6),
          std::pair(graph.unless(finishes, condition.is_violated), 24)}) {
      for (const smt::Model& model : covering_models(condition, finder, goal, most, limit / 2)) {
        smt::evaluate(graph.nodes(), model, values);
        inputs.push_back(native_input(input_of(condition, model, values)));
      }
    }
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
