#pragma once

#include <span>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

namespace aprkit::detail {

/// The parts of a patch that its tests pass without.
struct UnneededParts {
  /// For a reader, such as "list.c:20, list.c:31". Empty if no such part is known.
  std::string places = {};
  /// The patch without them, with one change for each of its own and in their order.
  std::vector<FileChange> rest = {};
};

/// What leads from a patch without some parts to the whole of it.
inline std::vector<FileChange> changes_between(std::span<const FileChange> rest,
                                               std::span<const FileChange> whole) {
  std::vector<FileChange> changes;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    if (rest[i].after != whole[i].after)
      changes.push_back({whole[i].path, rest[i].after, whole[i].after});
  }
  return changes;
}

}  // namespace aprkit::detail
