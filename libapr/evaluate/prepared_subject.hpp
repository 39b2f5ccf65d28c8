#pragma once

#include "evaluate/base_builds.hpp"
#include "evaluate/baseline.hpp"
#include "evaluate/build_runner.hpp"
#include "evaluate/coverage.hpp"
#include "evaluate/patch_files.hpp"
#include "evaluate/replay/replay_filter.hpp"

namespace aprkit::detail {

/// The program under repair, with all that is known of it before any search.
struct PreparedSubject {
  /// With `needs_failure`, throws `Error` unless a test fails and runs code that may be patched.
  /// `probed_files` are as for `build_with_probes`.
  PreparedSubject(Subject subject, const Request& request, RunControl& run_control,
                  bool needs_failure, Repeats repeats = Repeats::all,
                  const std::set<std::string>& probed_files = {});

  /// Runs the subject's tests again on the builds that there are, after a test has been added.
  void measure_again(const Request& request);

  /// "1 of 5 tests fails: empty", and the last lines that failing commands printed.
  [[nodiscard]] std::string describe_tests() const;

  BuildRunner runner;
  Baseline baseline;
  ProbedBuild probed;
  SlicedTests slices;
  BaseBuilds bases{runner, probed.snapshot};
  mutable ReplayFilter replays{runner, slices};
  mutable OtherFiles other_files;
};

}  // namespace aprkit::detail
