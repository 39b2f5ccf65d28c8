#pragma once

// The first phase: what a donor needs from around it, and which of the host's variables stand for
// that.

#include <optional>
#include <string>
#include <vector>

#include "alignment.hpp"

namespace aprkit::grafter {

/// The variables and functions that it names and does not declare, in order.
std::vector<Symbol> outer_symbols(Node code);

struct Binding {
  enum class Kind : std::uint8_t {
    alias,     ///< The host's variable takes its place
    copy,      ///< It keeps its own type, and a stub moves the value in and out
    declared,  ///< It has no counterpart, and starts as `value`
    guessed,   ///< The same, but the donor reads it, so that `value` may cause differences
  };

  Symbol variable;
  Kind kind;
  /// The host's name, or a constant.
  std::string value;
  /// An alias of another type, so that the donor's other names of types and functions are wrong
  /// too.
  bool is_retyped = false;
};

struct Scope {
  std::vector<Binding> bindings;
  /// If it is not empty, the donor cannot run in the host's place.
  std::string problem;
};

/// A variable is matched by the places where it is used, else by its name, else by a similar name;
/// else its value is guessed. With `keeps_types`, a pointer or record only matches its own type.
Scope match_variables(const Unit& donor, const Unit& host, const Alignment& alignment,
                      bool keeps_types);

}  // namespace aprkit::grafter
