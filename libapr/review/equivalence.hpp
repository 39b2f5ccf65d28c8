#pragma once

// Has the solver compare each function that a patch changes with its older self.

#include <span>

#include "evaluate/build_runner.hpp"
#include "review/changed_file.hpp"

namespace aprkit::detail {

/// A finding for each function that is decided within a few seconds; none for loose files. The
/// inputs are made up, and may be none that the program can reach, so no finding doubts or refutes.
/// `runner` has the unpatched program.
Findings compare_changed_functions(const BuildRunner& runner, const Patch& patch,
                                   const Request& request, RunControl& run_control);

}  // namespace aprkit::detail
