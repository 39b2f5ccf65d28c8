#pragma once

#include <span>

#include "ideal.hpp"
#include "linear.hpp"
#include "transitions.hpp"

namespace aprkit::invariants {

/// Which of some goals follow from some premises, over the integers. Equations are first rewritten
/// by those among the premises, which settles most without Z3 and leaves it only linear work.
class Obligation {
public:
  /// `residues` are unknowns that the premises may leave only one value.
  Obligation(Solver& solver, std::span<const Claim> premises, std::vector<Unknown> residues);

  /// By goal. With `wanted`, it also keeps their values in each case that goes against a goal.
  std::vector<bool> decide(std::span<const Claim> goals, std::span<const Unknown> wanted = {});
  /// These meet the premises only as far as those are linear, so they must be tried out.
  [[nodiscard]] const std::vector<std::vector<mpz_class>>& counterexamples() const {
    return counterexamples_;
  }

private:
  void assume_basis();
  void pin_residues();
  /// Leaves in `open` those that the solver shows.
  void winnow(std::span<const Claim> goals, std::vector<std::size_t>& open,
              std::span<const Unknown> wanted);

  Assumptions assumptions_;
  Ideal ideal_;
  std::vector<Unknown> residues_;
  bool is_nonlinear_ = false;
  std::vector<std::vector<mpz_class>> counterexamples_;
};

}  // namespace aprkit::invariants
