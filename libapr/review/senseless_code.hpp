#pragma once

#include <span>

#include "review/changed_file.hpp"
#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Code that a patch brings in and that no one would write on purpose, such as `x - 0`, an array of
/// size 0, or `%d` for a `long long`.
///
/// With `is_found_by_search` it also doubts a new condition or `else` that has nothing to do with
/// the code around it. A person has a reason for such a thing, but a search tries thousands, and
/// one may well fit the tests by chance.
Findings find_senseless_code(std::span<const ChangedFile> files, const ProgramRecord& original,
                             const ProgramRecord& patched, bool is_found_by_search);

}  // namespace aprkit::detail
