#include "process/tree.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <map>
#include <string>

#include <fmt/format.h>

#include <aprkit/error.hpp>

namespace aprkit::detail {
namespace {

using Status = struct stat;
using Listing = std::map<std::string, Status>;

Listing list(const fs::path& folder) {
  Listing entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    Status status{};
    if (::lstat(entry->path().c_str(), &status) == 0) entries[entry->path().filename()] = status;
  }
  return entries;
}

bool is_same_file(const Status& left, const Status& right) {
  return left.st_mode == right.st_mode && left.st_size == right.st_size &&
         left.st_mtim.tv_sec == right.st_mtim.tv_sec &&
         left.st_mtim.tv_nsec == right.st_mtim.tv_nsec;
}

/// Either may be null.
struct Copying {
  const RunControl* run_control;
  const Relocation* relocation;
};

void copy_entry(const fs::path& from, const fs::path& to, const Status& status,
                const Relocation* relocation) {
  std::error_code error;
  if (S_ISLNK(status.st_mode)) {
    const std::string target = fs::read_symlink(from, error);
    fs::create_symlink(relocation != nullptr ? relocation->apply(target) : target, to, error);
  } else if (!S_ISREG(status.st_mode) || ::access(from.c_str(), R_OK) != 0) {
    return;
  } else if (relocation != nullptr) {
    write_file(to, relocation->apply_to_file(from, read_file(from)));
    ::chmod(to.c_str(), status.st_mode);
  } else {
    fs::copy_file(from, to, error);
  }
  if (error) {
    throw Error(
        fmt::format("cannot copy {} to the scratch folder: {}.\n"
                    "Make room there, or point TMPDIR at a larger disk.",
                    from.string(), error.message()));
  }
  const std::array<timespec, 2> times{status.st_atim, status.st_mtim};
  ::utimensat(AT_FDCWD, to.c_str(), times.data(), AT_SYMLINK_NOFOLLOW);
}

void make_accessible(const fs::path& folder) {
  if (::access(folder.c_str(), R_OK | W_OK | X_OK) != 0) ::chmod(folder.c_str(), S_IRWXU);
}

void mirror_folder(const fs::path& from, const fs::path& to, bool is_top, Copying how);

void mirror_listed(const fs::path& from, const fs::path& to, const Listing& wanted, Listing present,
                   bool is_top, Copying how) {
  std::erase_if(present, [&](const auto& entry) {
    const auto& [name, status] = entry;
    // Sandboxes have these folders mounted.
    if (is_top && name == outside_folder_name) return false;
    const auto original = wanted.find(name);
    const bool stays = original != wanted.end() &&
                       (S_ISDIR(status.st_mode) ? S_ISDIR(original->second.st_mode)
                                                : is_same_file(status, original->second));
    if (!stays) remove_tree(to / name);
    return !stays;
  });
  for (const auto& [name, status] : wanted) {
    if (!S_ISDIR(status.st_mode)) {
      if (!present.contains(name)) copy_entry(from / name, to / name, status, how.relocation);
    } else if (is_top && name == ".git") {
      ::mkdir((to / name).c_str(), S_IRWXU);
    } else {
      mirror_folder(from / name, to / name, false, how);
    }
  }
}

void mirror_folder(const fs::path& from, const fs::path& to, bool is_top, Copying how) {
  if (how.run_control != nullptr) how.run_control->check();
  ::mkdir(to.c_str(), S_IRWXU | S_IRWXG | S_IRWXO);
  make_accessible(to);
  mirror_listed(from, to, list(from), list(to), is_top, how);
}

}  // namespace

void mirror_entry(const fs::path& from, const fs::path& to, const fs::path& entry,
                  const Relocation* relocation) {
  const auto list_one = [&](const fs::path& top) {
    Status status{};
    if (::lstat((top / entry).c_str(), &status) != 0) return Listing();
    return Listing{{entry.filename(), status}};
  };
  const fs::path folder = entry.parent_path();
  mirror_listed(from / folder, to / folder, list_one(from), list_one(to), folder.empty(),
                {nullptr, relocation});
}

void mirror(const fs::path& from, const fs::path& to, const RunControl* run_control,
            const Relocation* relocation) {
  mirror_folder(from, to, true, {run_control, relocation});
}

void remove_tree(const fs::path& path) {
  if (::unlink(path.c_str()) == 0 || errno != EISDIR) return;
  make_accessible(path);
  for (const auto& [name, status] : list(path)) remove_tree(path / name);
  ::rmdir(path.c_str());
}

}  // namespace aprkit::detail
