#include "evaluate/engine.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace aprkit::detail {

namespace {

/// The length of the stretch from the first difference to the last, on both sides.
std::size_t distance(std::string_view left, std::string_view right) {
  left = trim_end(left);
  right = trim_end(right);
  const auto start =
      static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
  left.remove_prefix(start);
  right.remove_prefix(start);
  const auto end = static_cast<std::size_t>(
      std::ranges::mismatch(left.rbegin(), left.rend(), right.rbegin(), right.rend()).in1 -
      left.rbegin());
  return left.size() + right.size() - (2 * end);
}

}  // namespace

bool comes_closer(const TestRecord& test, const TestRun& run) {
  if (run.gets_further) return true;
  const std::optional<std::string>& expected = test.source->expected_output;
  return !test.passes() && run.outcome == TestOutcome::failed && expected &&
         // Printing less is no progress, and one digit agrees by chance.
         2 * run.output.size() > std::min(test.output.size(), expected->size()) &&
         distance(run.output, *expected) + 2 < distance(test.output, *expected);
}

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
