#pragma once

// Facts about numbers, in the one form that is checked on samples and given to the prover.

#include <functional>
#include <vector>

#include "polynomial.hpp"

namespace aprkit::invariants {

struct Atom {
  enum class Relation : std::uint8_t { zero, not_zero, not_positive, negative, multiple };

  Polynomial value;
  Relation relation = Relation::zero;
  /// For `multiple`.
  std::int64_t modulus = 0;

  [[nodiscard]] bool holds_for(const mpq_class& number) const {
    switch (relation) {
      case Relation::zero: return number == 0;
      case Relation::not_zero: return number != 0;
      case Relation::not_positive: return number <= 0;
      case Relation::negative: return number < 0;
      case Relation::multiple: break;
    }
    return number.get_den() == 1 && number.get_num() % modulus == 0;
  }
};

/// One of its atoms holds.
using Claim = std::vector<Atom>;

inline Atom is_zero(Polynomial value) { return {std::move(value), Atom::Relation::zero}; }
inline Atom not_zero(Polynomial value) { return {std::move(value), Atom::Relation::not_zero}; }
inline Atom not_positive(Polynomial value) {
  return {std::move(value), Atom::Relation::not_positive};
}
inline Atom negative(Polynomial value) { return {std::move(value), Atom::Relation::negative}; }

inline bool is_equation(const Claim& claim) {
  return claim.size() == 1 && claim.front().relation == Atom::Relation::zero;
}

inline bool is_nonlinear(const Claim& claim) {
  return !claim.empty() && claim.front().value.degree() > 1;
}

inline Claim substitute(Claim claim, const std::function<Polynomial(Unknown)>& value_of) {
  for (Atom& atom : claim) atom.value = atom.value.substitute(value_of);
  return claim;
}

}  // namespace aprkit::invariants
