#pragma once

#include "process/descriptor.hpp"
#include "support/files.hpp"
#include "support/monitor.hpp"

namespace aprkit::detail {

/// Makes the folder `to` equal to `from`, keeping modes and times, and copying only the files
/// whose size, mode or time differs. Links are copied as links and never followed. The contents of
/// a `.git` folder at the top are left out, and so are files that cannot be read.
/// With a monitor it may throw `Interrupted`.
void mirror(const fs::path& from, const fs::path& to, const Monitor* monitor = nullptr);

/// Removes a file or folder, also one that a candidate has made unreadable.
void remove_tree(const fs::path& path);

/// Learns cheaply whether anything in a folder has changed.
class ChangeWatch {
public:
  /// Watches `folder` and the folders now below it, and forgets earlier changes.
  void watch(const fs::path& folder);
  /// True also where the kernel has no watches left, so that nothing is known.
  [[nodiscard]] bool saw_change() const;

private:
  Descriptor events_;
  bool complete_ = false;
};

}  // namespace aprkit::detail
