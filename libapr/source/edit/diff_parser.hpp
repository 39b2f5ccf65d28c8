#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::detail {

inline constexpr std::string_view no_file_name = "/dev/null";

/// The two sides of some lines of a diff, with their line ends.
struct HunkLines {
  std::vector<std::string> before = {};
  std::vector<std::string> after = {};
  std::size_t changed_lines = 0;
};

struct Hunk : HunkLines {
  /// How many lines of the old file it claims to follow, and of the new.
  std::size_t start = 0;
  std::size_t new_start = 0;
  /// By how many lines each side falls short of its count.
  std::size_t missing_before = 0;
  std::size_t missing_after = 0;
  /// What follows once the counts are reached, and looks like more of the hunk. Either the counts
  /// are wrong, or it is a remark.
  HunkLines surplus = {};
};

struct FileDiff {
  enum class Kind : std::uint8_t {
    change,
    rename,
    copy,
    undone_copy,  ///< Deletes the old file, of which the hunks make a copy of the new
  };

  /// As written, without quotes and dates. Empty if the diff names no file, and `no_file_name` for
  /// the side on which the file does not exist.
  std::string old_name;
  std::string new_name;
  std::vector<Hunk> hunks = {};
  /// The names of a rename or copy have no `a/` and `b/`.
  Kind kind = Kind::change;
  bool is_binary = false;
  std::optional<std::uint32_t> old_mode = {};
  std::optional<std::uint32_t> new_mode = {};
  /// How many leading folders of the new name the old name does not share, as in `diff -r old new`.
  std::size_t own_folders = 0;
};

struct ParsedDiff {
  std::vector<FileDiff> files;
  /// The first line, counted from 1, that seems to be part of a change but belongs to no hunk, or
  /// that announces a file whose hunks are missing. 0 if there is none.
  std::size_t damaged_line = 0;
  /// The first line that names a file without saying how it differs, such as `Only in new: a.c`.
  std::string omitted = {};
};

/// Reads a unified, context or normal diff. It takes any bytes, and skips what is no diff.
ParsedDiff parse_diff(std::string_view diff);

}  // namespace aprkit::detail
