#pragma once

#include <span>

#include "review/changed_file.hpp"
#include "source/syntax/records.hpp"
#include "support/run_control.hpp"

namespace aprkit::detail {

/// Behaviour that a patch takes away, however that is spelled. `patched` has the files of
/// `original` that it changes. Code that is switched off is always doubted. Code that is plainly
/// removed is doubted only if that `mends` a test, since cleaning up removes code too.
Findings find_deletions(std::span<const ChangedFile> files, const ProgramRecord& original,
                        const ProgramRecord& patched, bool mends, const RunControl& run_control);

}  // namespace aprkit::detail
