#pragma once

#include <span>
#include <string>
#include <vector>

#include "host/registry/selection.hpp"
#include "host/session.hpp"

namespace aprkit::detail {

/// Someone else's patch, and what has come of it.
struct GivenPatch {
  std::string name;
  std::vector<FileChange> changes;
  /// Set once it has been tested.
  std::optional<Patch> result = {};
  bool is_reviewed = false;
};

/// Tests, reviews and judges patches that all start from the session's unpatched program. When time
/// runs out, it keeps what it has reached, and returns. It gives the questions on those patches.
/// With `allows_old_failures`, a test that failed before a patch need not pass after it.
std::vector<Question> assess_patches(Session& session, const Selection& selection,
                                     std::span<GivenPatch* const> patches,
                                     bool allows_old_failures);

}  // namespace aprkit::detail
