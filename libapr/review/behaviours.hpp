#pragma once

// What a function does, as a bag of its statements, so that two versions can be compared however
// they are laid out.

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "review/effects.hpp"

namespace aprkit::detail {

struct Behaviour {
  enum class Kind : std::uint8_t {
    effect,       ///< A statement that changes something
    idle,         ///< One that does not
    declaration,  ///< With no effect
    jump,
    condition,  ///< One operand of `&&` or `||`, or a whole condition; a `case`; or a part of a
                ///< `for`
    loop,       ///< One that can go round twice
  };

  Kind kind;
  /// Its tokens, with one space between each two. All loops have the same.
  std::string text;
  /// Its statement, and for a condition the expression.
  const NodeRecord* node;
  const NodeRecord* expression = nullptr;
};

std::vector<Behaviour> behaviours_of(const FunctionRecord& function, Effects& effects);

/// The functions that they call by name.
std::set<std::string> callees_of(std::span<const Behaviour> behaviours);

/// Those of `all` that are left once each of `taken` has taken away one that is alike.
std::vector<Behaviour> without(std::vector<Behaviour> all, const std::vector<Behaviour>& taken);

}  // namespace aprkit::detail
