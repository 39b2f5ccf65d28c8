#pragma once

#include <string>
#include <vector>

#include <aprkit/tests.hpp>

#include "process/worker_pool.hpp"
#include "subject/run_conditions.hpp"
#include "subject/tests/test_folder.hpp"

namespace aprkit::detail {

struct TestRun {
  /// `not_run` if the test says that it is skipped.
  TestOutcome outcome = TestOutcome::not_run;
  Seconds time{0};
  /// Standard output, or the end of a test command's log.
  std::string output;
  /// It was stopped for its output, memory or processes.
  bool over_limit = false;
  /// How it failed, where that is more than a wrong output.
  std::string remark = {};
  /// A test command still fails, but later or less often than on the unpatched program.
  bool gets_further = false;
};

/// Some of a subject's tests, which are all run in one way.
class TestSuite {
public:
  virtual ~TestSuite() = default;

  /// It is called for the unpatched program, and a suite of commands also for each patch that may
  /// change it. A test that has cases is followed by them. Throws `Error` if the tests
  /// cannot be found.
  virtual std::vector<TestCase> list(const WorkerPool& pool, const Snapshot& plain,
                                     RunControl& run_control) = 0;
  /// Runs one of them on the build that the worker has loaded.
  [[nodiscard]] virtual TestRun run(Worker& worker, const TestCase& test,
                                    const RunConditions& conditions) const = 0;
};

/// What a run means for its test. `if_exited` is the outcome if the process exited by itself.
TestRun test_run(RunResult result, TestOutcome if_exited);

}  // namespace aprkit::detail
