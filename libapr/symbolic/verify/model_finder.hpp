#pragma once

#include <optional>
#include <random>

#include "symbolic/engine/symbols.hpp"
#include "symbolic/smt/solver.hpp"

namespace aprkit::detail::symbolic {

/// Finds inputs that satisfy conditions. Small numbers are tried first: they are quick to find, and
/// easy to read.
class ModelFinder {
public:
  ModelFinder(smt::TermGraph& graph, const Symbols& symbols, smt::Solver& solver)
      : graph_(graph), symbols_(symbols), solver_(solver) {}

  /// One that also satisfies `preferred`, if that is not much harder.
  smt::Solution find(Term goal, Term preferred, Seconds limit);
  /// Any one.
  smt::Solution find(const smt::Formula& formula, Seconds limit);
  /// Without a solver.
  std::optional<smt::Model> guess(const smt::Formula& formula, std::size_t most_tries);

private:
  smt::Solution find_narrow(const smt::Formula& formula, unsigned bits, bool is_signed,
                            Seconds limit);
  [[nodiscard]] bool is_number(const smt::Node& node) const;

  smt::TermGraph& graph_;
  const Symbols& symbols_;
  smt::Solver& solver_;
  std::mt19937_64 random_{0};
};

}  // namespace aprkit::detail::symbolic
