#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace bench {

using Comparison = std::function<bool(std::string_view expected, std::string_view actual)>;

/// Knows exact, trim, tokens and regex:PATTERN, as docs/reference.md defines them. Throws on
/// others.
Comparison comparison_for(const std::string& mode);

}  // namespace bench
