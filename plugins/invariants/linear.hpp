#pragma once

// Claims for Z3. Each product of unknowns is an unknown of its own, so every query is linear. That
// may lose a proof, and never makes a wrong one.

#include <functional>
#include <set>
#include <span>
#include <string>

#include <aprkit/solver.hpp>

#include "claim.hpp"

namespace aprkit::invariants {

/// Assumptions that last as long as it does. There is one at a time for a solver.
class Assumptions {
public:
  enum class Answer : std::uint8_t { possible, impossible, unknown };

  /// Unknowns are integers, unless `is_real` says otherwise.
  explicit Assumptions(Solver& solver, std::function<bool(Unknown)> is_real = {});
  Assumptions(const Assumptions&) = delete;
  Assumptions& operator=(const Assumptions&) = delete;

  /// As an SMT-LIB term.
  std::string term(const Claim& claim);
  std::string term(const Polynomial& polynomial);
  void assume(const Claim& claim) { assume(term(claim)); }
  void assume(const std::string& formula) { pending_ += "(assert " + formula + ")"; }
  /// A name for the formula.
  std::string define(const std::string& formula);

  /// Whether the assumptions can hold with `formula`.
  Answer check(const std::string& formula = "true");
  /// After `possible`: the terms' values, with 1 for true. Empty if they cannot be had.
  std::vector<mpz_class> values(std::span<const std::string> terms);

private:
  std::string name_of(const Monomial& monomial);
  std::string send();

  Solver& solver_;
  std::function<bool(Unknown)> is_real_;
  std::string pending_;
  std::set<Monomial> declared_;
  std::size_t definitions_ = 0;
  /// The solver hit a limit, and has forgotten the assumptions.
  bool is_lost_ = false;
};

}  // namespace aprkit::invariants
