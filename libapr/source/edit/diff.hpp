#pragma once

#include <span>
#include <string>

#include <aprkit/report.hpp>

namespace aprkit::detail {

/// A shortest diff by lines, with three of context, for `patch -p1` and `git apply`.
/// It is exact for any bytes, line ends and missing final newline.
std::string unified_diff(std::span<const FileChange> changes);

}  // namespace aprkit::detail
