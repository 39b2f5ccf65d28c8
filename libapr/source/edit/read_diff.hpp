#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/report.hpp>

#include "support/files.hpp"

namespace aprkit::detail {

inline constexpr std::size_t most_diff_lines = 5000;

/// What a diff makes of some files, or why it does not apply.
struct AppliedDiff {
  std::vector<FileChange> changes;
  /// One sentence; empty if it applies.
  std::string problem = {};
};

/// Applies a unified, context or normal diff in memory, to the files under `root`. Text around it,
/// as in a mail, is ignored. Leading folders are dropped from a name until it is that of a file,
/// and a hunk may have moved but must match. A file that it deletes becomes empty.
///
/// `only_file` is what a diff is for if it names no file, or one alone that does not exist.
AppliedDiff apply_diff(std::string_view diff, const fs::path& root,
                       const std::optional<std::string>& only_file);

}  // namespace aprkit::detail
