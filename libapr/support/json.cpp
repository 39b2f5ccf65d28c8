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

namespace detail {

std::vector<std::string> strings_in(const llvm::json::Value* value) {
  std::vector<std::string> strings;
  if (const llvm::json::Array* items = value != nullptr ? value->getAsArray() : nullptr) {
    for (const llvm::json::Value& item : *items)
      strings.push_back(item.getAsString().value_or("").str());
  }
  return strings;
}

std::vector<llvm::json::Object> objects_in(const llvm::json::Value* value) {
  std::vector<llvm::json::Object> objects;
  if (const llvm::json::Array* items = value != nullptr ? value->getAsArray() : nullptr) {
    for (const llvm::json::Value& item : *items) {
      if (const llvm::json::Object* object = item.getAsObject()) objects.push_back(*object);
    }
  }
  return objects;
}

std::vector<llvm::json::Object> objects_in(std::string_view text) {
  const auto parsed = llvm::expectedToOptional(parse_json(text));
  return objects_in(parsed ? &*parsed : nullptr);
}

llvm::json::Object object_in(std::string_view text) {
  auto parsed = llvm::expectedToOptional(parse_json(text));
  llvm::json::Object* object = parsed ? parsed->getAsObject() : nullptr;
  return object != nullptr ? std::move(*object) : llvm::json::Object();
}

}  // namespace detail
}  // namespace aprkit
