#pragma once

// Many scripts compare a program's output with a file, and print no diff.

#include <span>
#include <vector>

#include "evaluate/replay/replayed_process.hpp"
#include "evaluate/slices/printed_diffs.hpp"

namespace aprkit::detail {

/// The lines that a process leaves out of the file under `tree` which is named as an expected
/// output, and is nearly what it prints. Empty if no process has just one such file.
std::vector<WrongOutput> lines_missing_from_outputs(std::span<const ReplayedProcess> processes,
                                                    const fs::path& tree);

}  // namespace aprkit::detail
