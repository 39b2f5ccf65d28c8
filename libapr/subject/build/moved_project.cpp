#include "subject/build/moved_project.hpp"

#include <algorithm>
#include <vector>

#include <llvm/Support/JSON.h>

#include "subject/build/build.hpp"
#include "subject/build/outside_folders.hpp"
#include "subject/file_kinds.hpp"

namespace aprkit::detail {
namespace {

/// A source of the user's stays as it is, or no patch of it would apply.
bool is_users_source(const fs::path& file, const fs::path& tree) {
  if (!is_c_or_cplusplus(file)) return false;
  for (fs::path folder = file.parent_path(); folder != tree; folder = folder.parent_path()) {
    if (is_configured(folder)) return false;
  }
  return true;
}

/// The new link is relative, so that it also leads to the right file in each snapshot of the copy.
bool move_link(const fs::path& link, std::span<const MovedFolder> folders) {
  const std::string target = fs::read_symlink(link);
  const std::string moved = with_moved_folders(target, folders);
  if (moved == target) return false;
  fs::remove(link);
  fs::create_symlink(fs::path(moved).lexically_relative(link.parent_path()), link);
  return true;
}

/// The file keeps its time, so that the build does not configure itself again.
bool move_text(const fs::path& file, std::span<const MovedFolder> folders) {
  const std::string text = read_file(file);
  if (text.find('\0') != std::string::npos) return false;
  const std::string moved = with_moved_folders(text, folders);
  if (moved == text) return false;
  const fs::file_time_type time = fs::last_write_time(file);
  const fs::perms mode = fs::status(file).permissions();
  fs::remove(file);
  write_file(file, moved);
  fs::permissions(file, mode);
  fs::last_write_time(file, time);
  return true;
}

/// Meson keeps its paths in binary files, and can make those again with the same options.
void set_up_meson_again(const fs::path& folder, Worker& worker) {
  std::string source;
  const fs::path summary = folder / "meson-info" / "meson-info.json";
  auto parsed = llvm::json::parse(fs::exists(summary) ? read_file(summary) : "");
  if (!parsed) {
    llvm::consumeError(parsed.takeError());
    return;
  }
  const llvm::json::Object* top = parsed->getAsObject();
  const llvm::json::Object* folders = top != nullptr ? top->getObject("directories") : nullptr;
  if (folders != nullptr) source = folders->getString("source").value_or("");
  if (!relative_within(source, worker.tree())) return;
  fs::remove(folder / "meson-private" / "coredata.dat");
  const RunResult result = worker.run({{"meson", "setup", "--wipe", folder, source}, worker.tree()},
                                      {.time_limit = no_time_limit, .is_log = true});
  if (!result.end.succeeded())
    fail_to_build("Meson cannot set up the copy of " + folder.filename().string(), result.output,
                  "Check that `meson setup --wipe` works in that folder without a network.");
}

/// A build may ask git for its version. The copy has no history, so it gets a link to the user's,
/// provided that nothing can be written through that.
void link_history(const Worker& worker) {
  const fs::path original = worker.plan().mount_point / ".git";
  if (!worker.confines_writes() || !fs::is_directory(fs::symlink_status(original))) return;
  fs::remove(worker.tree() / ".git");
  fs::create_directory_symlink(original, worker.tree() / ".git");
}

}  // namespace

bool point_project_at_copy(Worker& worker) {
  const std::vector<MovedFolder> folders = worker.moved_folders();
  const std::vector<fs::directory_entry> entries(fs::recursive_directory_iterator(worker.tree()),
                                                 {});
  bool has_moved = false;
  for (const fs::directory_entry& entry : entries) {
    if (entry.is_symlink()) {
      has_moved = move_link(entry, folders) || has_moved;
    } else if (entry.is_regular_file() && !is_users_source(entry, worker.tree())) {
      has_moved = move_text(entry, folders) || has_moved;
    }
  }
  link_history(worker);
  if (!has_moved) return false;
  for (const fs::path& path : entries) {
    // It lists the original's headers as what each object depends on.
    if (path.filename() == ".ninja_deps") fs::remove(path);
    if (path.filename() == "meson-private") set_up_meson_again(path.parent_path(), worker);
  }
  return true;
}

}  // namespace aprkit::detail
