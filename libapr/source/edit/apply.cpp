#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <list>
#include <system_error>

#include <fmt/format.h>

#include <aprkit/aprkit.hpp>

#include "support/descriptor.hpp"
#include "support/files.hpp"

namespace aprkit {
namespace {

namespace fs = std::filesystem;

/// A file's new contents, written beside it and removed again unless they are moved into place.
class StagedFile {
public:
  explicit StagedFile(fs::path target)
      : target_(std::move(target)), staged_(target_.string() + ".aprkit-XXXXXX") {
    file_ = detail::Descriptor(::mkstemp(staged_.data()));
    if (!file_) fail();
  }
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile() { ::unlink(staged_.c_str()); }

  void write(std::string_view contents) const {
    detail::write_file(staged_, contents);
    struct stat original{};
    if (::stat(target_.c_str(), &original) != 0) fail();
    // Only a privileged user can keep another's ownership, and only then does it matter.
    [[maybe_unused]] const int ignored = ::fchown(file_.get(), original.st_uid, original.st_gid);
    if (::fchmod(file_.get(), original.st_mode) != 0 || ::fsync(file_.get()) != 0) fail();
  }

  void commit() const {
    if (::rename(staged_.c_str(), target_.c_str()) != 0) fail();
  }

private:
  [[noreturn]] void fail() const {
    throw Error(fmt::format("cannot replace {}: {}.\nMake its folder writable, or apply the diff.",
                            target_.string(), detail::last_error()));
  }

  fs::path target_;
  std::string staged_;
  detail::Descriptor file_;
};

}  // namespace

void apply(const Patch& patch, const fs::path& root) {
  std::list<StagedFile> files;
  for (const FileChange& change : patch.changes) {
    if (detail::read_file(root / change.path) != change.before) {
      throw Error(
          fmt::format("{} has changed since the patch was made, so nothing was applied.\n"
                      "Merge the diff by hand, or repair again.",
                      change.path));
    }
    files.emplace_back(fs::canonical(root / change.path)).write(change.after);
  }
  for (const StagedFile& file : files) file.commit();
}

}  // namespace aprkit
