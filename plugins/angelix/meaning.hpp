#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <z3++.h>

#include "sketch.hpp"

namespace aprkit::angelix {

struct Value {
  /// A truth value for `Scalar::boolean`, and else a bit-vector of the type's width.
  z3::expr bits;
  Scalar type;
  /// False where a bad address is read, 0 divides, or a signed sum overflows.
  z3::expr is_defined;
};

/// As C converts it.
z3::expr converted(const Value& value, Scalar type);
/// A value of the state; unset for an undefined one.
Value known_value(z3::context& context, std::optional<std::int64_t> number, Scalar type);

/// A sketch's expression as a formula. A product wraps around, and an alternative takes the
/// type of what it replaces, so a run has the last word on what is found with it.
class Meaning {
public:
  /// Of all its expressions: each pick is made by symbols, whose names begin with `prefix`.
  Meaning(z3::context& context, const Sketch& sketch, const std::string& prefix);
  /// Of one.
  Meaning(z3::context& context, const Sketch& sketch, const Picks& picks);

  /// For an unknown, its value. For a choice, whether each operand but the first is wanted; the
  /// last that is wanted is taken.
  [[nodiscard]] const std::vector<z3::expr>& symbols(PartId id) const { return symbols_[id]; }

  /// `state` gives an entry, by its position and type.
  using State = std::function<Value(std::size_t, Scalar)>;
  [[nodiscard]] Value in(const State& state) const;

private:
  Value value_of(PartId id, const State& state, std::vector<std::optional<Value>>& known) const;

  z3::context& context_;
  const Parts& parts_;
  std::vector<std::vector<z3::expr>> symbols_;
};

}  // namespace aprkit::angelix
