#pragma once

// C's integer operators on polynomials.

#include <optional>
#include <string_view>

#include <aprkit/language.hpp>

#include "transitions.hpp"

namespace aprkit::invariants {

/// Empty where nothing is known of it.
using Value = std::optional<Polynomial>;

/// Empty for a type that is no integer.
std::optional<Scalar> integer_type(Type type);

/// A path that is still being followed.
struct State : Path {
  struct Division {
    Polynomial dividend;
    Polynomial divisor;
    bool rounds_down;
    Unknown quotient;
    Unknown remainder;
  };

  /// So that `/` and `%` of the same operands are about the same numbers.
  std::vector<Division> divisions = {};

  /// Returns false if the atom is constant and false.
  bool assume(Atom atom);
};

/// Each method adds to the state's guards what defines its result.
class Integers {
public:
  [[nodiscard]] std::size_t arising() const { return arising_; }

  Polynomial any(Scalar type, State& state);
  /// Not to `_Bool`, which takes a branch.
  Value convert(const Value& value, Scalar from, Scalar to, State& state);
  /// The operands have the type already, apart from a shift's count.
  Value apply(std::string_view name, const Value& left, const Value& right, Scalar type,
              State& state);

private:
  Unknown fresh() { return first_slot - static_cast<Unknown>(++arising_); }
  Polynomial wrap(const Polynomial& value, Scalar type, State& state);
  State::Division divide(const Polynomial& dividend, const Polynomial& divisor, bool rounds_down,
                         State& state);
  Value apply_to_bits(std::string_view name, const Polynomial& left, const mpz_class& right,
                      State& state);

  std::size_t arising_ = 0;
};

}  // namespace aprkit::invariants
