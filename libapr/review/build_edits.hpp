#pragma once

#include <string_view>
#include <vector>

#include "review/code_lines.hpp"
#include "review/test_edits.hpp"

namespace aprkit::detail {

/// Adds the changes to one build file that switch checks off. `elsewhere` is the new text of all
/// tests and build files that the patch changes, to which a flag or a test may have moved.
void find_build_edits(const ChangedFile& file, const LineChanges& lines, std::string_view elsewhere,
                      std::vector<TestEdit>& edits);

}  // namespace aprkit::detail
