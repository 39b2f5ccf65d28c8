#include "source/edit/read_diff.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "source/edit/diff_parser.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr std::string_view no_file = "/dev/null";

struct Misfit {
  std::string reason;
};

/// The first line, from `first` on and nearest to `expected`, at which `wanted` stand.
std::optional<std::size_t> find_lines(std::span<const std::string_view> lines,
                                      std::span<const std::string> wanted, std::size_t first,
                                      std::size_t expected) {
  if (first + wanted.size() > lines.size()) return std::nullopt;
  const std::size_t last = lines.size() - wanted.size();
  expected = std::clamp(expected, first, last);
  const auto fits = [&](std::size_t at) {
    return std::ranges::equal(lines.subspan(at, wanted.size()), wanted);
  };
  for (std::size_t distance = 0; distance <= std::max(last - expected, expected - first);
       ++distance) {
    if (distance <= last - expected && fits(expected + distance)) return expected + distance;
    if (distance <= expected - first && fits(expected - distance)) return expected - distance;
  }
  return std::nullopt;
}

std::string with_hunks(std::string_view text, std::span<const Hunk> hunks,
                       const std::string& path) {
  const std::vector<std::string_view> lines = split_lines(text);
  std::string result;
  std::size_t copied = 0;
  // Hunks that have moved mostly move together. It wraps around for those that moved up.
  std::size_t shift = 0;
  for (const Hunk& hunk : hunks) {
    const auto at = find_lines(lines, hunk.before, copied, hunk.start + shift);
    if (!at) {
      const bool is_applied = !hunk.after.empty() && find_lines(lines, hunk.after, 0, hunk.start);
      throw Misfit{fmt::format("Its hunk for line {} of {} {}.", hunk.start + 1, path,
                               is_applied ? "is in the file already" : "does not match the file")};
    }
    shift = *at - hunk.start;
    for (; copied < *at; ++copied) result += lines[copied];
    for (const std::string& line : hunk.after) result += line;
    copied += hunk.before.size();
  }
  for (; copied < lines.size(); ++copied) result += lines[copied];
  return result;
}

class Patcher {
public:
  Patcher(const fs::path& root, std::optional<std::string> only_file)
      : root_(fs::canonical(root)), only_file_(std::move(only_file)) {}

  void apply(const FileDiff& diff) {
    if (diff.is_binary) throw Misfit{"It changes a binary file."};
    if (diff.old_name == no_file) {
      FileChange& change = open(new_path(diff.new_name));
      if (!change.after.empty())
        throw Misfit{fmt::format("It creates {}, which exists.", change.path)};
      change.after = with_hunks("", diff.hunks, change.path);
      return;
    }
    FileChange& change = open(existing_path(diff));
    std::string text = with_hunks(std::exchange(change.after, ""), diff.hunks, change.path);
    (diff.is_rename ? open(new_path(diff.new_name)) : change).after = std::move(text);
  }

  std::vector<FileChange> changes() {
    std::vector<FileChange> result;
    for (auto& [path, change] : files_) {
      if (change.before != change.after) result.push_back(std::move(change));
    }
    return result;
  }

private:
  /// The file's own name under the root. Links are followed, so none can lead a write outside.
  [[nodiscard]] std::optional<fs::path> inside(const fs::path& name) const {
    std::error_code error;
    const fs::path file = fs::weakly_canonical(root_ / name, error);
    if (error || name.native().find('\0') != std::string::npos || fs::is_symlink(file, error))
      return std::nullopt;
    return relative_within(file, root_);
  }

  [[nodiscard]] std::string existing_path(const FileDiff& diff) const {
    std::array<std::string_view, 2> names{diff.old_name,
                                          diff.is_rename ? diff.old_name : diff.new_name};
    // Git's prefixes go first, in case the project has a folder `a` of its own.
    if (names[0].starts_with("a/") && (names[1].starts_with("b/") || names[1] == no_file))
      names = {names[0].substr(2), names[1].substr(names[1] == no_file ? 0 : 2)};
    while (!names[0].empty() || !names[1].empty()) {
      for (std::string_view& name : names) {
        const auto path = name.empty() || name == no_file ? std::nullopt : inside(name);
        std::error_code ignored;
        if (path && (files_.contains(*path) || fs::is_regular_file(root_ / *path, ignored)))
          return *path;
        const std::size_t slash = name.find('/');
        name.remove_prefix(name == no_file || slash == std::string_view::npos ? name.size()
                                                                              : slash + 1);
      }
    }
    if (only_file_) return *only_file_;
    throw Misfit{diff.old_name.empty()
                     ? "It names no file; make it with diff -u."
                     : fmt::format("There is no {} in {}.", diff.old_name, root_.string())};
  }

  [[nodiscard]] std::string new_path(std::string_view name) const {
    const auto path = inside(name.substr(name.starts_with("b/") ? 2 : 0));
    std::error_code ignored;
    if (!path || fs::is_directory(root_ / *path, ignored) || *path->begin() == ".git")
      throw Misfit{fmt::format("It creates {}, which is no file of the project.", name)};
    return *path;
  }

  FileChange& open(const std::string& path) {
    const auto [entry, is_new] = files_.try_emplace(path);
    if (is_new) {
      std::error_code ignored;
      const std::string text =
          fs::is_regular_file(root_ / path, ignored) ? read_file(root_ / path) : "";
      entry->second = {path, text, text};
    }
    return entry->second;
  }

  fs::path root_;
  std::optional<std::string> only_file_;
  std::map<std::string, FileChange> files_;
};

}  // namespace

AppliedDiff apply_diff(std::string_view diff, const fs::path& root,
                       const std::optional<std::string>& only_file) {
  const std::vector<FileDiff> files = parse_diff(diff);
  std::size_t changed_lines = 0;
  for (const FileDiff& file : files) {
    for (const Hunk& hunk : file.hunks) changed_lines += hunk.changed_lines;
  }
  if (files.empty()) return {{}, "It holds no diff."};
  if (changed_lines > most_diff_lines)
    return {{}, fmt::format("It changes more than {} lines, which is the limit.", most_diff_lines)};
  try {
    Patcher patcher(root, files.size() == 1 ? only_file : std::nullopt);
    for (const FileDiff& file : files) patcher.apply(file);
    std::vector<FileChange> changes = patcher.changes();
    if (changes.empty()) return {{}, "It changes nothing."};
    return {std::move(changes)};
  } catch (const Misfit& misfit) {
    return {{}, misfit.reason};
  }
}

}  // namespace aprkit::detail
