#include "subject/tests/test_suite.hpp"

#include <fmt/format.h>

namespace aprkit::detail {

TestRun test_run(RunResult result, TestOutcome if_exited) {
  const auto [end, code] = result.end;
  TestRun run{TestOutcome::crashed, result.time, std::move(result.output),
              end == ProcessEnd::Kind::over_limit};
  if (end == ProcessEnd::Kind::timed_out) run.outcome = TestOutcome::timed_out;
  if (end == ProcessEnd::Kind::exited) run.outcome = if_exited;
  if (end == ProcessEnd::Kind::signalled) run.remark = fmt::format("signal {}", code);
  if (end == ProcessEnd::Kind::timed_out)
    run.remark = fmt::format("stopped after {:.1f} s", result.time.count());
  return run;
}

}  // namespace aprkit::detail
