#pragma once

#include <span>

#include "review/changed_file.hpp"
#include "review/test_texts.hpp"

namespace aprkit::detail {

/// Doubts for new code that recognises a test: by one of its literals, by a length or a hash, by
/// counting calls, or by the name or environment of the process. At most one for each file.
Findings find_special_cases(std::span<const ChangedFile> files, const TestTexts& tests);

}  // namespace aprkit::detail
