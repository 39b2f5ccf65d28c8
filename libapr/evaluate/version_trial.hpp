#pragma once

#include <span>
#include <string>
#include <vector>

#include "evaluate/build_runner.hpp"

namespace aprkit::detail {

/// What came of a real build of some mixture of old and new files.
struct VersionTrial {
  bool builds = false;
  /// The end of the build's log.
  std::string log = {};
  /// The tests that failed, crashed or were stopped.
  std::vector<std::string> failing = {};
};

/// Builds `base` with the changes, and runs each of the tests once.
VersionTrial try_version(const BuildRunner& runner, const Snapshot& base,
                         std::span<const FileChange> changes, std::span<const TestRecord> tests);

}  // namespace aprkit::detail
