#include "evidence/differential/generated_tests.hpp"

#include <algorithm>

namespace aprkit::detail {

GeneratedTest GeneratedTests::add(TestCase test, bool is_changed, Difference::Near near, Run before,
                                  Run after) {
  constexpr int slowdown = 20;
  const std::vector<TestRecord>& own = prepared_.baseline.tests;
  TestRecord& record = records_.emplace_back();
  record.index = own.size() + records_.size() - 1;
  record.source = &cases_.emplace_back(std::move(test));
  record.outcome = is_changed ? TestOutcome::failed : TestOutcome::passed;
  record.output = before.output;
  record.time_limit = record.patient_limit = record.woven_time_limit = Seconds(1);
  record.usual_output = own.front().usual_output;
  record.startup = own.front().startup;
  record.reached_sites = before.reached;
  record.reached_sites.resize(prepared_.runner.program().sites.size());
  record.steps = before.steps;
  record.step_limit =
      prepared_.runner.subject().free_steps() + (slowdown * std::max(before.steps, after.steps));
  return {Test(record), near, std::move(before), std::move(after)};
}

}  // namespace aprkit::detail
