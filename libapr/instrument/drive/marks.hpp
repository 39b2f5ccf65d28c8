#pragma once

// The probes that steer generated inputs at a patch.

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

#include "source/edit/splice.hpp"

namespace aprkit::detail {

/// Marks statements, and watches the operands of comparisons, in and near patched code.
struct Marks {
  /// `changed` are the sites that a patch changes, as it leaves them.
  explicit Marks(std::span<const NodeRecord* const> changed);

  std::map<const FileRecord*, std::vector<Splice>> insertions;
  /// By mark, for those below `aprkit_first_near_mark`.
  std::vector<const NodeRecord*> patched_sites;
  std::set<const FunctionRecord*> functions;
};

/// The sites in `files` that use a macro, variable or type which the changes define anew.
std::vector<const NodeRecord*> users_of_changed_names(std::span<const FileChange> changes,
                                                      std::span<const FileRecord* const> files);

}  // namespace aprkit::detail
