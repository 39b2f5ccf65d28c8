#pragma once

#include "support/files.hpp"
#include "support/run_control.hpp"

namespace aprkit::detail {

/// Makes the folder `to` equal to `from`, keeping modes and times, and copying only the files
/// whose size, mode or time differs. Links are copied as links and never followed. The contents of
/// a `.git` folder at the top are left out, and so are files that cannot be read.
/// With a `run_control` it may throw `Interrupted`.
void mirror(const fs::path& from, const fs::path& to, const RunControl* run_control = nullptr);

/// The same for one entry below them, whose folder must be in both.
void mirror_entry(const fs::path& from, const fs::path& to, const fs::path& entry);

/// Removes a file or folder, also one that a candidate has made unreadable.
void remove_tree(const fs::path& path);

}  // namespace aprkit::detail
