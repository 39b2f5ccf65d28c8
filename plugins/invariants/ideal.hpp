#pragma once

#include <vector>

#include "polynomial.hpp"

namespace aprkit::invariants {

/// Polynomials that are known to be 0, kept as the start of a Gröbner basis. Its work is bounded,
/// so it may miss a consequence, but it claims no false one.
class Ideal {
public:
  void add(const Polynomial& zero);
  /// An equal polynomial in which the basis can rewrite no term.
  [[nodiscard]] Polynomial reduce(Polynomial polynomial) const;
  /// Whether `polynomial` must be 0 too. It extends the basis, if that is needed.
  bool implies(const Polynomial& polynomial);

  [[nodiscard]] std::vector<Polynomial> basis() const;

private:
  struct Rule {
    Polynomial zero;
    /// Its pairs with other such rules have been tried.
    bool is_paired = false;
  };

  /// Adds what follows from the pairs of one more rule. Returns false if none is left.
  bool extend();

  std::vector<Rule> rules_;
  std::size_t highest_degree_ = 2;
  std::size_t pairs_left_ = 150;
};

}  // namespace aprkit::invariants
