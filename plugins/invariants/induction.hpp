#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include <aprkit/solver.hpp>

#include "transitions.hpp"

namespace aprkit::invariants {

struct Conjecture {
  /// Not the entry.
  std::size_t cut;
  /// Of the unknowns `first_slot + slot`.
  Claim claim;
  bool is_proved = false;
};

/// Values for a function's parameters, by name.
using Arguments = std::map<std::string, mpz_class>;

/// Proves what it can, for all arguments and globals, by k-induction for each k up to `depth`. All
/// conjectures are tried together, and failures are dropped until the rest are inductive. Those are
/// lemmas for the next k. Returns arguments that may refute some of the others.
std::vector<Arguments> prove(const Transitions& transitions, std::vector<Conjecture>& conjectures,
                             std::size_t depth, Solver& solver,
                             const std::function<bool()>& should_stop);

}  // namespace aprkit::invariants
