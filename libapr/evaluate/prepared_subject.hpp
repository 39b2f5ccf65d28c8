#pragma once

#include "evaluate/baseline.hpp"
#include "evaluate/build_runner.hpp"
#include "evaluate/coverage.hpp"

namespace aprkit::detail {

/// The program under repair, with all that is known of it before any search.
struct PreparedSubject {
  /// With `needs_failure`, throws `Error` unless a test fails and runs code that may be patched.
  PreparedSubject(const Request& request, RunControl& run_control, bool needs_failure,
                  const Harness& harness = {});

  /// "1 of 5 tests fails: empty".
  [[nodiscard]] std::string describe_tests() const;

  BuildRunner runner;
  Baseline baseline;
  ProbedBuild probed;
};

}  // namespace aprkit::detail
