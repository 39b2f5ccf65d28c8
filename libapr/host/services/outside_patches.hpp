#pragma once

// Patches that others wrote.

#include <span>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Those of the changes that are to no file of the program.
std::vector<std::string> paths_outside(const ProgramRecord& program,
                                       std::span<const FileChange> changes);

}  // namespace aprkit::detail
