#pragma once

// The memory that an lvalue may stand for, as far as the syntax tree tells.

#include <compare>

namespace clang {
class Expr;
class FieldDecl;
class VarDecl;
}  // namespace clang

namespace aprkit::detail::symbolic {

struct Location {
  /// Null stands for whatever a pointer may reach.
  const clang::VarDecl* variable = nullptr;
  /// The member of a struct that it is, or is an element of. Null if it may be any.
  const clang::FieldDecl* member = nullptr;

  friend auto operator<=>(const Location&, const Location&) = default;
};

Location location_of(const clang::Expr* lvalue);

/// Whether they are members that share no byte, even where one struct is used as another that
/// begins alike.
bool are_distinct_members(const Location& left, const Location& right);

}  // namespace aprkit::detail::symbolic
