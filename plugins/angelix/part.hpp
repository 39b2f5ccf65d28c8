#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <aprkit/language.hpp>
#include <aprkit/terms.hpp>

namespace aprkit::angelix {

/// A position among `Parts`. Operands come before their users.
using PartId = std::size_t;

/// A component of an expression that is being synthesized.
struct Part {
  enum class Kind : std::uint8_t {
    entry,      ///< Of the state, at position `number`
    number,     ///< A constant of the program
    unknown,    ///< A constant to solve for, as near to `number` as it can be
    operation,  ///< One of C's operators, or `()` or `cast`
    choice,     ///< One of `operands`; the first changes nothing
  };

  /// What picking an operand of a choice costs.
  struct Price {
    /// Towards the size of the change, which is what is minimised.
    int size = 0;
    /// Among changes of one size, those with fewer of these win.
    bool is_odd = false;
  };

  Kind kind;
  /// `Scalar::boolean` for an operation that gives 0 or 1.
  Scalar type;
  std::int64_t number = 0;
  std::string name = {};
  std::vector<PartId> operands = {};
  std::vector<Price> prices = {};
  /// An unknown that is added or subtracted has no need of a sign.
  bool is_positive = false;
  /// What it was read from.
  std::optional<Node> origin = {};
  /// For a leaf; and for an operation that has an origin, while no operand is changed.
  std::optional<Term> term = {};
};

/// The last is the whole expression.
using Parts = std::vector<Part>;

/// For each part: which operand a choice takes, or an unknown's value.
using Picks = std::vector<std::int64_t>;

inline bool is_signed(Scalar type) {
  return type == Scalar::int8 || type == Scalar::int16 || type == Scalar::int32 ||
         type == Scalar::int64;
}

inline unsigned width_of(Scalar type) {
  if (type >= Scalar::int64) return 64;
  if (type >= Scalar::int32) return 32;
  return type >= Scalar::int16 ? 16 : 8;
}

inline bool compares(const std::string& name) {
  return precedence_of(name) == precedence_of("<") || precedence_of(name) == precedence_of("==");
}
inline bool connects(const std::string& name) { return name == "&&" || name == "||"; }

/// Of operands that are not known, it is a large circuit to the solver.
inline bool is_costly(const Part& part) {
  return part.operands.size() == 2 && (precedence_of(part.name) == precedence_of("*") ||
                                       precedence_of(part.name) == precedence_of("<<"));
}

}  // namespace aprkit::angelix
