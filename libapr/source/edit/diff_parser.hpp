#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::detail {

struct Hunk {
  /// How many lines of the old file it claims to follow.
  std::size_t start = 0;
  /// With their line ends.
  std::vector<std::string> before;
  std::vector<std::string> after;
  std::size_t changed_lines = 0;
};

struct FileDiff {
  /// As written, without quotes and dates. Empty if the diff names no file.
  std::string old_name;
  std::string new_name;
  std::vector<Hunk> hunks = {};
  bool is_rename = false;
  bool is_binary = false;
};

/// The files of a unified, context or normal diff. It takes any bytes, skips what is no diff, and
/// goes by a hunk's lines where its counts are wrong.
std::vector<FileDiff> parse_diff(std::string_view diff);

}  // namespace aprkit::detail
