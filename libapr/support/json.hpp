#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <llvm/Support/JSON.h>

namespace aprkit::detail {

/// Allows a byte order mark, and refuses the nesting that would overflow LLVM's parser.
llvm::Expected<llvm::json::Value> parse_json(std::string_view text);

/// The items of an array, with "" for one that is no string. Empty for null or any other value.
std::vector<std::string> strings_in(const llvm::json::Value* value);

/// The objects in an array, or in the array that the text holds. Empty for anything else.
std::vector<llvm::json::Object> objects_in(const llvm::json::Value* value);
std::vector<llvm::json::Object> objects_in(std::string_view text);

/// The object that the text holds, or else an empty one.
llvm::json::Object object_in(std::string_view text);

}  // namespace aprkit::detail
