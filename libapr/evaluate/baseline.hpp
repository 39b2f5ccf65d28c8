#pragma once

#include <optional>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

#include "evaluate/build_runner.hpp"
#include "evaluate/test_record.hpp"

namespace aprkit::detail {

struct Baseline {
  std::vector<TestRecord> tests;
  std::vector<std::string> set_aside;
  /// The whole suite is so quick that checks can afford to repeat it.
  bool is_quick = false;

  [[nodiscard]] TestSummary summary() const;
};

/// Runs the tests on the real, unpatched build: finds those that fail, hang, skip or are flaky,
/// and scales each one's limits. Throws `Error` if no test is usable.
Baseline run_baseline(const BuildRunner& runner, std::optional<Seconds> test_timeout);

}  // namespace aprkit::detail
