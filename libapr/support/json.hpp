#pragma once

#include <string_view>

#include <llvm/Support/JSON.h>

namespace aprkit::detail {

/// Allows a byte order mark, and refuses the nesting that would overflow LLVM's parser.
llvm::Expected<llvm::json::Value> parse_json(std::string_view text);

}  // namespace aprkit::detail
