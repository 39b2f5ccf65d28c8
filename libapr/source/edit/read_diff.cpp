#include "source/edit/read_diff.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "source/edit/file_changes.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// Empty if it has no more than that many.
std::string_view without_folders(std::string_view name, std::size_t count) {
  for (; count > 0; --count) {
    const std::size_t slash = name.find('/');
    name.remove_prefix(slash == std::string_view::npos ? name.size() : slash + 1);
  }
  return name;
}

/// Gives a rename or copy the prefixes that the diff's other names have.
void add_git_prefixes(FileDiff& file) {
  if (file.kind == FileDiff::Kind::change) return;
  file.old_name.insert(0, "a/");
  file.new_name.insert(0, "b/");
}

class Patcher {
public:
  Patcher(const DiffTarget& target, std::span<const FileDiff> diffs)
      : target_(target), root_(fs::canonical(target.root)), has_one_file_(diffs.size() == 1) {
    find_depth(diffs);
    // In git's form, each file's diff starts from the files as they were before any.
    std::map<const FileDiff*, FileChange> sources;
    for (const FileDiff& diff : diffs) {
      const Path source = diff.kind == FileDiff::Kind::copy ? at_depth(diff.old_name) : Path();
      if (source && exists(source)) sources.emplace(&diff, open(*source));
    }
    for (const FileDiff& diff : diffs)
      apply(diff, sources.contains(&diff) ? &sources.at(&diff) : nullptr);
  }

  std::vector<FileChange> changes() {
    std::vector<FileChange> result;
    for (auto& [path, change] : files_) {
      if (changes_anything(change)) result.push_back(std::move(change));
    }
    return result;
  }
  [[nodiscard]] std::size_t matched_lines() const { return matched_lines_; }
  [[nodiscard]] std::size_t distance() const { return distance_; }

private:
  using Path = std::optional<std::string>;

  void apply(const FileDiff& diff, const FileChange* copied) {
    if (diff.is_binary)
      throw Misfit{
          "It changes a binary file, which is not read from a diff. Apply it, and use --base."};
    if (diff.kind == FileDiff::Kind::undone_copy) {
      delete_copy(diff);
      return;
    }
    const bool is_new = diff.old_name == no_file_name || is_implicitly_new(diff);
    FileChange start{"", "", "", absent_mode, regular_mode};
    if (!is_new) start = copied != nullptr ? *copied : open(existing_path(diff));
    const std::string path =
        is_new || diff.kind != FileDiff::Kind::change ? new_path(diff.new_name) : start.path;
    PatchedText patched = with_hunks(start.after, diff.hunks, path, target_.forgives_counts);
    matched_lines_ += patched.matched_lines;
    distance_ += patched.distance;
    const bool is_deleted = diff.new_name == no_file_name;
    if (is_deleted && !patched.text.empty())
      throw Misfit{fmt::format("It deletes {}, which has more lines than it says.", path), path, 1};
    if (diff.kind == FileDiff::Kind::rename) set(start.path, "", absent_mode);
    set(path, std::move(patched.text),
        is_deleted ? absent_mode : diff.new_mode.value_or(start.new_mode));
  }

  void delete_copy(const FileDiff& diff) {
    const std::string path = existing_path(diff);
    const Path original = at_depth(diff.new_name);
    if (!original || !exists(original) ||
        with_hunks(open(path).after, diff.hunks, path, false).text != open(*original).after)
      throw Misfit{fmt::format("{} is not the copy that it makes.", path), path, 1};
    set(path, "", absent_mode);
  }

  void set(const std::string& path, std::string text, std::uint32_t mode) {
    if (mode != absent_mode && mode != link_mode && (mode & 0170000U) != 0100000U)
      throw Misfit{fmt::format("It changes the submodule {}, which a diff does not hold.", path)};
    FileChange& change = open(path);
    change.after = std::move(text);
    change.new_mode = mode;
  }

  /// The file's own name under the root. Links to folders are followed, so none can lead a write
  /// outside.
  [[nodiscard]] Path inside(const fs::path& name) const {
    std::error_code error;
    const fs::path file =
        (fs::weakly_canonical((root_ / name).parent_path(), error) / name.filename())
            .lexically_normal();
    if (error || name.empty() || name.native().find('\0') != std::string::npos) return std::nullopt;
    const auto path = relative_within(file, root_);
    return path && *path->begin() != ".git" ? Path(*path) : std::nullopt;
  }

  [[nodiscard]] Path at_depth(std::string_view name) const {
    return name == no_file_name ? std::nullopt : inside(without_folders(name, depth_));
  }

  [[nodiscard]] bool exists(const Path& path) const {
    if (!path) return false;
    if (const auto known = files_.find(*path); known != files_.end())
      return !deletes(known->second);
    if (const FileChange* pending = change_to(target_.pending, *path)) return !deletes(*pending);
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(root_ / *path, ignored);
    return fs::is_regular_file(status) || fs::is_symlink(status);
  }

  /// How many leading folders to drop: the fewest with which the most files are found.
  void find_depth(std::span<const FileDiff> diffs) {
    constexpr std::size_t deepest = 32;
    // Git's prefixes go first, in case the project has a folder `a` of its own.
    const bool has_prefixes = std::ranges::all_of(diffs, [](const FileDiff& diff) {
      return (diff.old_name.starts_with("a/") || diff.old_name == no_file_name) &&
             (diff.new_name.starts_with("b/") || diff.new_name == no_file_name);
    });
    std::size_t best_depth = has_prefixes ? 1 : 0;
    std::ptrdiff_t most_found = 0;
    for (depth_ = best_depth; depth_ < deepest; ++depth_) {
      const auto found = std::ranges::count_if(diffs, [&](const FileDiff& diff) {
        return diff.old_name != no_file_name && !only_adds_lines(diff) &&
               (exists(at_depth(diff.old_name)) || exists(at_depth(diff.new_name)));
      });
      if (found > most_found) std::tie(most_found, best_depth) = std::pair(found, depth_);
    }
    depth_ = best_depth;
    if (most_found > 0) return;
    depth_ = std::max(depth_, diffs.front().own_folders);
    depth_ += depth_of_root_in(without_folders(diffs.front().new_name, depth_));
  }

  /// A diff of a repository names a new file by way of the project's own folder.
  [[nodiscard]] std::size_t depth_of_root_in(std::string_view name) const {
    for (std::size_t count = 1; !without_folders(name, count).empty(); ++count) {
      const std::string folders(
          name.substr(0, name.size() - without_folders(name, count).size() - 1));
      if (root_.native().ends_with("/" + folders) && !fs::exists(root_ / folders)) return count;
    }
    return 0;
  }

  static bool only_adds_lines(const FileDiff& diff) {
    return diff.kind == FileDiff::Kind::change && diff.hunks.size() == 1 &&
           diff.hunks.front().before.empty() && diff.hunks.front().start == 0;
  }

  [[nodiscard]] bool is_implicitly_new(const FileDiff& diff) const {
    return only_adds_lines(diff) && !diff.new_name.empty() && !has_one_file_ &&
           !exists(at_depth(diff.old_name)) && !exists(at_depth(diff.new_name));
  }

  [[nodiscard]] std::string existing_path(const FileDiff& diff) const {
    // The two names of `diff old/a.c a.c` have different depths.
    const std::string_view other =
        diff.kind == FileDiff::Kind::change ? diff.new_name : diff.old_name;
    for (const std::string_view name : {std::string_view(diff.old_name), other}) {
      if (const Path path = at_depth(name); path && exists(path)) return *path;
    }
    for (std::size_t depth = 0; has_one_file_ && !without_folders(other, depth).empty(); ++depth) {
      if (const Path path = inside(without_folders(other, depth)); path && exists(path))
        return *path;
    }
    if (target_.only_file && has_one_file_) return *target_.only_file;
    throw Misfit{diff.old_name.empty()
                     ? "It names no file; make it with diff -u."
                     : fmt::format("There is no {} in {}.", diff.old_name, root_.string())};
  }

  [[nodiscard]] std::string new_path(std::string_view name) const {
    const Path path = at_depth(name);
    std::error_code ignored;
    if (!path || fs::is_directory(fs::symlink_status(root_ / *path, ignored)))
      throw Misfit{fmt::format("It creates {}, which is no file of the project.", name)};
    if (exists(path)) throw Misfit{fmt::format("It creates {}, which exists.", *path), *path, 1};
    return *path;
  }

  FileChange& open(const std::string& path) {
    const auto [entry, is_new] = files_.try_emplace(path);
    if (!is_new) return entry->second;
    const FileChange* pending = change_to(target_.pending, path);
    return entry->second = pending != nullptr ? FileChange{path, pending->after, pending->after,
                                                           pending->new_mode, pending->new_mode}
                                              : unchanged_file(root_, path);
  }

  const DiffTarget& target_;
  fs::path root_;
  bool has_one_file_;
  std::size_t depth_ = 0;
  std::map<std::string, FileChange> files_;
  std::size_t matched_lines_ = 0;
  std::size_t distance_ = 0;
};

std::vector<FileDiff> undoing(std::vector<FileDiff> files) {
  std::ranges::reverse(files);
  // A copy is made from its original as that was before any change.
  std::ranges::stable_partition(
      files, [](const FileDiff& file) { return file.kind != FileDiff::Kind::copy; });
  for (FileDiff& file : files) {
    if (file.kind == FileDiff::Kind::copy) file.kind = FileDiff::Kind::undone_copy;
    const bool has_prefixes = file.old_name.starts_with("a/") || file.new_name.starts_with("b/");
    std::swap(file.old_name, file.new_name);
    if (has_prefixes && file.old_name.starts_with("b/")) file.old_name.front() = 'a';
    if (has_prefixes && file.new_name.starts_with("a/")) file.new_name.front() = 'b';
    std::swap(file.old_mode, file.new_mode);
    for (Hunk& hunk : file.hunks) {
      std::swap(hunk.before, hunk.after);
      std::swap(hunk.start, hunk.new_start);
      std::swap(hunk.missing_before, hunk.missing_after);
      if (!hunk.surplus.after.empty()) std::swap(hunk.surplus.before, hunk.surplus.after);
    }
  }
  return files;
}

struct Attempt {
  AppliedDiff applied;
  std::size_t matched_lines = 0;
  std::size_t distance = 0;
};

/// For a diff that can be both applied and undone. Code that repeats itself allows that elsewhere
/// in the file. Lines that were added at its end could be added again, but match less of it.
bool fits_better(const Attempt& backward, const Attempt& forward) {
  if (forward.matched_lines == 0 || backward.matched_lines == 0) return false;
  return backward.distance != forward.distance ? backward.distance < forward.distance
                                               : backward.matched_lines > forward.matched_lines;
}

Attempt attempt(std::span<const FileDiff> files, const DiffTarget& target) {
  try {
    Patcher patcher(target, files);
    std::vector<FileChange> changes = patcher.changes();
    if (changes.empty()) return {{{}, {"It changes nothing."}}};
    return {{std::move(changes)}, patcher.matched_lines(), patcher.distance()};
  } catch (const Misfit& misfit) {
    return {{{}, misfit}};
  }
}

AppliedDiff apply_either_way(std::string_view diff, const DiffTarget& target) {
  auto [files, damaged_line, omitted] = parse_diff(diff);
  std::size_t changed_lines = 0;
  for (FileDiff& file : files) {
    add_git_prefixes(file);
    for (const Hunk& hunk : file.hunks)
      changed_lines += hunk.changed_lines + hunk.surplus.changed_lines;
  }
  if (damaged_line != 0 && (!target.forgives_counts || files.empty()))
    return {{}, {fmt::format("The diff is cut or damaged near its line {}.", damaged_line)}};
  if (files.empty()) return {{}, {"It holds no diff."}};
  if (changed_lines > most_diff_lines)
    return {{},
            {fmt::format("It changes more than {} lines, which is the limit.", most_diff_lines)}};
  Attempt forward = attempt(files, target);
  const Attempt backward = attempt(undoing(files), target);
  if (!backward.applied.changes.empty() &&
      (forward.applied.changes.empty() || fits_better(backward, forward)))
    return {reversed(backward.applied.changes), {}, true, omitted};
  forward.applied.omitted = omitted;
  return std::move(forward.applied);
}

}  // namespace

AppliedDiff apply_diff(std::string_view diff, const DiffTarget& target) {
  if (diff.starts_with("\xFF\xFE") || diff.starts_with("\xFE\xFF"))
    return {{},
            {"It is saved as UTF-16. Save it as git or diff wrote it, as with git diff --output."}};
  diff = without_byte_order_mark(diff);
  AppliedDiff applied = apply_either_way(diff, target);
  // A diff that was mailed or saved on Windows has a carriage return on every line.
  const std::string unix_form = replace_all(diff, "\r\n", "\n");
  const bool has_only_crlf =
      diff.size() - unix_form.size() == static_cast<std::size_t>(std::ranges::count(diff, '\n'));
  if (!has_only_crlf) return applied;
  const AppliedDiff stripped = apply_either_way(unix_form, target);
  return stripped.changes.empty() && !applied.changes.empty() ? applied : stripped;
}

}  // namespace aprkit::detail
