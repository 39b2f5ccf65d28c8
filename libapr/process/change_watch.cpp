#include "process/change_watch.hpp"

#include <sys/inotify.h>
#include <sys/ioctl.h>

#include <array>
#include <cstring>

namespace aprkit::detail {
namespace {

using EventBuffer = std::array<char, 16384>;

bool is_real_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(fs::symlink_status(path, ignored));
}

}  // namespace

bool ChangeWatch::add(const fs::path& relative) {
  constexpr auto changes = IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MODIFY | IN_MOVE |
                           IN_CLOSE_WRITE | IN_DONT_FOLLOW | IN_ONLYDIR;
  const fs::path folder = top_ / relative;
  const int number = ::inotify_add_watch(events_.get(), folder.c_str(), changes);
  if (number < 0) return false;
  folders_[number] = relative;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!entry->is_symlink() && entry->is_directory() && !add(relative / entry->path().filename()))
      return false;
  }
  return !error;
}

void ChangeWatch::forget_changes() {
  changed_.clear();
  EventBuffer discarded{};
  while (::read(events_.get(), discarded.data(), discarded.size()) > 0) {
  }
}

void ChangeWatch::watch(const fs::path& folder) {
  // Closing an instance takes milliseconds, so one is kept; watching a folder again is harmless.
  if (!events_) events_ = Descriptor(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK));
  top_ = folder;
  folders_.clear();
  complete_ = events_ && add({});
  forget_changes();
}

void ChangeWatch::renew(const std::set<fs::path>& entries) {
  for (const fs::path& entry : entries) {
    if (is_real_folder(top_ / entry) && !add(entry)) complete_ = false;
  }
  forget_changes();
}

bool ChangeWatch::saw_change() const {
  int pending = 0;
  return !complete_ || !changed_.empty() || ::ioctl(events_.get(), FIONREAD, &pending) != 0 ||
         pending > 0;
}

std::optional<std::set<fs::path>> ChangeWatch::changes() {
  if (!complete_) return std::nullopt;
  EventBuffer buffer{};
  for (ssize_t size = 0; (size = ::read(events_.get(), buffer.data(), buffer.size())) > 0;) {
    inotify_event event{};
    for (const char* next = buffer.data(); next < buffer.data() + size;
         next += sizeof event + event.len) {
      std::memcpy(&event, next, sizeof event);
      // That of an overflowing queue has no folder.
      const auto folder = folders_.find(event.wd);
      complete_ = folder != folders_.end() && (event.len != 0 || !folder->second.empty());
      if (!complete_) return std::nullopt;
      changed_.insert(event.len == 0 ? folder->second : folder->second / (next + sizeof event));
    }
  }
  // What lies below a changed folder goes with it, and its path may now lead through a link.
  fs::path outer;
  std::erase_if(changed_, [&](const fs::path& path) {
    if (!outer.empty() && path.native().starts_with(outer.native() + '/')) return true;
    outer = path;
    return false;
  });
  return changed_;
}

}  // namespace aprkit::detail
