#include "evaluate/engine.hpp"

#include <algorithm>

namespace aprkit::detail {

bool has_failure(const Evaluation& evaluation) {
  return std::ranges::any_of(evaluation.outcomes, [](TestOutcome outcome) {
    return outcome != TestOutcome::passed && outcome != TestOutcome::not_run;
  });
}

bool needs_runs(const Evaluation& evaluation, const TestPlan& plan) {
  if (evaluation.status == Evaluation::Status::does_not_compile) return false;
  if (plan.stops_at_failure && has_failure(evaluation)) return false;
  return std::ranges::any_of(plan.tests, [&](std::size_t test) {
    return evaluation.outcomes[test] == TestOutcome::not_run;
  });
}

}  // namespace aprkit::detail
