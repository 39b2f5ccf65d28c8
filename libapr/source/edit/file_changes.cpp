#include "source/edit/file_changes.hpp"

#include <algorithm>

namespace aprkit::detail {

FileChange unchanged_file(const fs::path& root, const std::string& path) {
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(root / path, ignored);
  std::string text;
  std::uint32_t mode = absent_mode;
  if (fs::is_symlink(status)) {
    text = fs::read_symlink(root / path, ignored);
    mode = link_mode;
  } else if (fs::is_regular_file(status)) {
    text = read_file(root / path);
    const bool is_executable = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
    mode = is_executable ? executable_mode : regular_mode;
  }
  return {path, text, text, mode, mode};
}

std::vector<FileChange> reversed(std::span<const FileChange> changes) {
  std::vector<FileChange> undoing;
  for (const FileChange& each : changes)
    undoing.push_back({each.path, each.after, each.before, each.new_mode, each.old_mode});
  return undoing;
}

const FileChange* change_to(std::span<const FileChange> changes, std::string_view path) {
  const auto found = std::ranges::find(changes, path, &FileChange::path);
  return found != changes.end() ? &*found : nullptr;
}

}  // namespace aprkit::detail
