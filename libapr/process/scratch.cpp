#include "process/scratch.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>
#include <vector>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "process/tree.hpp"

namespace aprkit::detail {
namespace {

constexpr std::string_view prefix = "aprkit-scratch-";
/// Written once the folder is locked, so a folder that has it and no lock has lost its run.
constexpr const char* marker = "locked-by-aprkit";

Descriptor lock(const fs::path& folder) {
  Descriptor file(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  struct stat status{};
  const bool locked = file && ::fstat(file.get(), &status) == 0 && status.st_uid == ::geteuid() &&
                      ::flock(file.get(), LOCK_EX | LOCK_NB) == 0;
  return locked ? std::move(file) : Descriptor();
}

/// The marker goes last, so that the next run finishes a removal that was killed.
void remove_scratch(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (entry->path().filename() != marker) entries.push_back(entry->path());
  }
  for (const fs::path& entry : entries) remove_tree(entry);
  remove_tree(folder);
}

void remove_abandoned(const fs::path& parent) {
  std::error_code error;
  for (fs::directory_iterator entry(parent, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& folder = entry->path();
    if (!folder.filename().string().starts_with(prefix)) continue;
    if (::access((folder / marker).c_str(), F_OK) != 0) continue;
    if (const Descriptor held = lock(folder)) remove_scratch(folder);
  }
}

}  // namespace

Scratch::Scratch() {
  const char* chosen = std::getenv("TMPDIR");
  const fs::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  remove_abandoned(parent);
  std::string name = parent / (std::string(prefix) + "XXXXXX");
  if (::mkdtemp(name.data()) == nullptr) {
    throw Error(
        fmt::format("cannot make a scratch folder in {}: {}.\n"
                    "Point TMPDIR at a folder that you can write to.",
                    parent.string(), last_error()));
  }
  path_ = fs::canonical(name);
  lock_ = lock(path_);
  if (lock_) write_file(path_ / marker, "");
}

Scratch::~Scratch() { remove_scratch(path_); }

}  // namespace aprkit::detail
