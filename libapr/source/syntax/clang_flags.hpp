#pragma once

#include <span>
#include <string>
#include <vector>

namespace aprkit::detail {

/// Those of a compiler's arguments that change what the source means. The rest may be unknown to
/// Clang or make it write files.
std::vector<std::string> flags_for_parsing(std::span<const std::string> arguments);

}  // namespace aprkit::detail
