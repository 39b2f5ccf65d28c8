#pragma once

// Patches that others wrote.

#include <span>
#include <string>
#include <vector>

#include "host/session.hpp"
#include "source/edit/read_diff.hpp"

namespace aprkit::detail {

AppliedDiff apply_diff(std::string_view diff, Session& session);

/// Those of the changes that are to no file of the program.
std::vector<std::string> paths_outside(const ProgramRecord& program,
                                       std::span<const FileChange> changes);

}  // namespace aprkit::detail
