#pragma once

// The memory that an lvalue may stand for, as far as the syntax tree tells.

#include <compare>
#include <cstdint>
#include <optional>

namespace clang {
class Expr;
class VarDecl;
}  // namespace clang

namespace aprkit::detail::symbolic {

struct Location {
  /// The same in every unit.
  struct Member {
    /// Where it lies in its struct, in bits.
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    bool is_pointer = false;

    friend auto operator<=>(const Member&, const Member&) = default;
  };

  /// Null stands for whatever a pointer may reach.
  const clang::VarDecl* variable = nullptr;
  /// The member of a struct that it is, or is an element of. Unset if it may be any.
  std::optional<Member> member = {};
  /// The pointer through which it is reached, if that is a parameter.
  const clang::VarDecl* parameter = nullptr;

  friend auto operator<=>(const Location&, const Location&) = default;
};

Location location_of(const clang::Expr* lvalue);

/// Whether they are members that share no byte, even where one struct is used as another that
/// begins alike.
bool are_distinct_members(const Location& left, const Location& right);

}  // namespace aprkit::detail::symbolic
