#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <span>

#include "evaluate/build_runner.hpp"
#include "evaluate/slices/sliced_tests.hpp"

namespace aprkit::detail {

/// Runs candidates on tests, and spares them the scripts of test commands.
///
/// A script, or a tool such as CTest, often takes far longer than the program that it starts. So
/// the processes of a test are recorded once, and a candidate first runs only those. The test
/// itself runs only if they behave in a way that no earlier run has had. A test is run as usual if
/// its processes do not behave alike without it, or if replaying them saves little.
///
/// Several workers may use it at once.
class ReplayFilter {
public:
  ReplayFilter(const BuildRunner& runner, const SlicedTests& slices);
  ~ReplayFilter();

  /// As `BuildRunner::run_woven`, for a candidate that can change a run only once that has reached
  /// one of `gates`. The result has no output if the test itself did not run.
  TestRun run(Worker& worker, const Snapshot& build, const TestRecord& test,
              std::span<const Flag> flags, std::span<const SiteId> gates, std::uint8_t fill);
  /// Tells, as a detail, how often the tests themselves still had to run.
  void log_costs(std::span<const TestRecord> tests);

private:
  class TestReplays;

  const BuildRunner& runner_;
  const SlicedTests& slices_;
  std::mutex mutex_;
  /// By `TestRecord::subject_index`.
  std::map<std::size_t, std::unique_ptr<TestReplays>> tests_;
};

}  // namespace aprkit::detail
