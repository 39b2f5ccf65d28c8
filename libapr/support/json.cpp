#include "support/json.hpp"

#include <aprkit/analysis.hpp>

#include "support/text.hpp"

namespace aprkit {
namespace {

constexpr int deepest_json = 100;

}  // namespace

std::string as_utf8(std::string_view bytes) {
  return llvm::json::isUTF8(bytes) ? std::string(bytes) : llvm::json::fixUTF8(bytes);
}

bool is_shallow_json(std::string_view json) {
  int depth = 0;
  bool is_quoted = false;
  for (std::size_t i = 0; i < json.size() && depth <= deepest_json; ++i) {
    if (json[i] == '\\') {
      ++i;
    } else if (json[i] == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted) {
      depth += json[i] == '[' || json[i] == '{' ? 1 : 0;
      depth -= json[i] == ']' || json[i] == '}' ? 1 : 0;
    }
  }
  return depth <= deepest_json;
}

llvm::Expected<llvm::json::Value> detail::parse_json(std::string_view text) {
  if (!is_shallow_json(text))
    return llvm::createStringError("it is nested more than %d deep", deepest_json);
  return llvm::json::parse(without_byte_order_mark(text));
}

}  // namespace aprkit
