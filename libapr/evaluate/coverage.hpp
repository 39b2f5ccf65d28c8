#pragma once

#include <set>

#include "evaluate/baseline.hpp"
#include "evaluate/workshop.hpp"

namespace aprkit::detail {

/// The unpatched program with probes and no switches.
struct ProbedBuild {
  Snapshot snapshot;
  /// Files that do not build once woven. Every test is taken to run all of them.
  std::set<const FileRecord*> unwoven;
};

/// Builds with probes and runs every test, filling in the woven half of each `TestRecord`.
/// A test that passes only by the luck of unset memory is marked as failing.
ProbedBuild measure_coverage(const Workshop& workshop, Baseline& baseline);

}  // namespace aprkit::detail
