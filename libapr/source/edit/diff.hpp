#pragma once

#include <span>
#include <string>

#include <aprkit/report.hpp>

namespace aprkit::detail {

/// A shortest diff by lines, with three of context, for `patch -p1` and `git apply`.
/// It is exact for any line ends and missing final newline, and in a source for any bytes. Another
/// file that is binary is only named.
std::string unified_diff(std::span<const FileChange> changes);

}  // namespace aprkit::detail
