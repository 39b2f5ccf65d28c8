#pragma once

#include <set>

#include "evaluate/baseline.hpp"
#include "evaluate/build_runner.hpp"
#include "evaluate/slices/sliced_tests.hpp"

namespace aprkit::detail {

/// The unpatched program with probes and no switches.
struct ProbedBuild {
  Snapshot snapshot;
  /// Files that do not build once woven, or need no probes. Every test is taken to run all of them.
  std::set<const FileRecord*> unwoven;
  /// It was made as a `BuildKind::probing`.
  bool is_less_optimized = false;
  /// It has probes only in the files that a change touches, and no fault will be located with it.
  bool is_for_review = false;
};

/// Uses only the lead worker. If `only` has paths, and the subject cannot run other inputs, the
/// other files are left unwoven.
ProbedBuild build_with_probes(const BuildRunner& runner, const std::set<std::string>& only);

/// Runs every test, filling in the woven half of each `TestRecord`.
/// A test that passes only by the luck of unset memory is marked as failing. If the subject splits
/// its tests, the same runs give their slices. The program may have to be built again.
SlicedTests measure_coverage(const BuildRunner& runner, ProbedBuild& probed, Baseline& baseline);

}  // namespace aprkit::detail
