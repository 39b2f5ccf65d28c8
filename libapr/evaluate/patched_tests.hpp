#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "evaluate/prepared_subject.hpp"

namespace aprkit::detail {

/// The tests as a patch leaves them. Each that was there before has the outcome that it had then.
struct PatchedTests {
  Baseline baseline;
  /// The names of those that are gone, and of those that now skip themselves.
  std::vector<std::string> removed = {};
  std::vector<std::string> skipped = {};
  /// They were listed anew, and their records point into `cases`.
  bool are_relisted = false;
  std::shared_ptr<std::deque<TestCase>> cases = {};
};

/// `build` is that of the patch. The tests are listed again only if its changes may bear on them.
/// Throws `Error` if they then cannot be.
PatchedTests tests_after_patch(const PreparedSubject& prepared, const Snapshot& build,
                               std::span<const FileChange> changes);

}  // namespace aprkit::detail
