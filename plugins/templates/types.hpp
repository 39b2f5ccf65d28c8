#pragma once

#include <string>
#include <string_view>

#include <aprkit/nodes.hpp>
#include <aprkit/program.hpp>

namespace aprkit::templates {

/// Without the `const` of the object itself, which its value does not have. Each member that is
/// read through a pointer to a constant structure has such a `const`.
inline std::string_view unqualified_name(Type type) {
  std::string_view name = type.name();
  if (type.kind() == TypeKind::pointer) {
    if (name.ends_with("*const")) name.remove_suffix(std::string_view("const").size());
  } else if (name.starts_with("const ")) {
    name.remove_prefix(std::string_view("const ").size());
  }
  return name;
}

inline bool is_same(Type left, Type right) {
  return unqualified_name(left) == unqualified_name(right);
}

/// Whether a value of the first type can be given where the second is wanted, with no conversion
/// but that of `char *` to `const char *`.
inline bool can_pass(Type value, Type wanted) {
  return is_same(value, wanted) ||
         (value.kind() == TypeKind::pointer &&
          unqualified_name(wanted) == "const " + std::string(unqualified_name(value)));
}

/// Whether a value of the second type is a sensible stand-in for one of the first.
inline bool is_like(Type own, Type other) {
  if (is_number(own)) return is_number(other);
  const auto element = [](Type type) { return type.name().substr(0, type.name().find('[')); };
  return own.kind() == other.kind() && (can_pass(other, own) || element(own) == element(other));
}

}  // namespace aprkit::templates
