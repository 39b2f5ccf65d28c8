#pragma once

// Changes to whole files, which may also come, go, or be links.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

#include "support/files.hpp"

namespace aprkit::detail {

inline constexpr std::uint32_t absent_mode = 0;
inline constexpr std::uint32_t regular_mode = 0100644;
inline constexpr std::uint32_t executable_mode = 0100755;
inline constexpr std::uint32_t link_mode = 0120000;

inline bool creates(const FileChange& change) { return change.old_mode == absent_mode; }
inline bool deletes(const FileChange& change) { return change.new_mode == absent_mode; }
inline bool changes_anything(const FileChange& change) {
  return change.before != change.after || change.old_mode != change.new_mode;
}
inline bool is_binary_text(std::string_view text) {
  return text.find('\0') != std::string_view::npos;
}

/// The file as it is on disk, on both sides. A folder counts as no file.
FileChange unchanged_file(const fs::path& root, const std::string& path);

/// Those that undo them.
std::vector<FileChange> reversed(std::span<const FileChange> changes);

/// Null if none is to that path.
const FileChange* change_to(std::span<const FileChange> changes, std::string_view path);

}  // namespace aprkit::detail
