#pragma once

#include <span>

#include "review/changed_file.hpp"
#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// A variable that could take several values, and with the patch only ever has one, as when the
/// `true` that an option sets becomes `false`. All that depends on the others is then switched off.
Findings find_frozen_variables(std::span<const ChangedFile> files, const ProgramRecord& original,
                               const ProgramRecord& patched);

}  // namespace aprkit::detail
