#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/report.hpp>

#include "source/edit/hunks.hpp"
#include "support/files.hpp"

namespace aprkit::detail {

inline constexpr std::size_t most_diff_lines = 100'000;

/// The files that a diff is read against.
struct DiffTarget {
  fs::path root;
  /// What a diff is for if it names no file, or one alone that does not exist.
  std::optional<std::string> only_file = {};
  /// These count as made, though the files on disk do not have them.
  std::span<const FileChange> pending = {};
  /// For a generator's candidates, which need not be what their author meant.
  bool forgives_counts = false;
};

/// What a diff makes of some files, or why it does not apply.
struct AppliedDiff {
  std::vector<FileChange> changes;
  /// Its reason is empty if the diff applies.
  Misfit problem = {};
  /// The files are already as `changes` leave them.
  bool is_applied = false;
  /// As in `ParsedDiff`.
  std::string omitted = {};
};

/// Applies a unified, context or normal diff in memory, whole or not at all. Text around it, as in
/// a mail, is ignored. Leading folders are dropped from the names until they are those of files.
AppliedDiff apply_diff(std::string_view diff, const DiffTarget& target);

}  // namespace aprkit::detail
