#pragma once

#include "process/relocation.hpp"
#include "support/files.hpp"
#include "support/run_control.hpp"

namespace aprkit::detail {

/// Makes the folder `to` equal to `from`, keeping modes and times, and copying only the files
/// whose size, mode or time differs. Links are copied as links and never followed. The contents of
/// a `.git` folder at the top are left out, and so are files that cannot be read.
/// With a `run_control` it may throw `Interrupted`. A `relocation` is applied to files and links.
void mirror(const fs::path& from, const fs::path& to, const RunControl* run_control = nullptr,
            const Relocation* relocation = nullptr);

/// The same for one entry below them, whose folder must be in both.
void mirror_entry(const fs::path& from, const fs::path& to, const fs::path& entry,
                  const Relocation* relocation = nullptr);

/// Removes a file or folder, also one that a candidate has made unreadable.
void remove_tree(const fs::path& path);

}  // namespace aprkit::detail
