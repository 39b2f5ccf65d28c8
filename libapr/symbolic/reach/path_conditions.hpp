#pragma once

// Says under which condition each statement of one function is reached. What is not modelled, such
// as memory and the results of calls, may have any value, so the conditions may be too wide but are
// never too narrow.

#include <map>
#include <vector>

#include "source/syntax/records.hpp"
#include "symbolic/smt/term_graph.hpp"

namespace aprkit::detail::symbolic {

/// A guess at what holds whenever a loop starts a round.
struct InvariantGuess {
  /// A symbol. Conditions within and after the loop take the guess for granted if it is 1.
  smt::Term is_assumed;
  /// The guess is false on entry, or after a round.
  smt::Term is_violated;
};

struct PathConditions {
  std::map<const NodeRecord*, smt::Term> reaches;
  /// For each `if`: when it is reached and its condition is true, and when it is false.
  std::map<const NodeRecord*, std::pair<smt::Term, smt::Term>> branches;
  std::vector<InvariantGuess> guesses;
};

/// Throws `smt::TooLarge`.
PathConditions path_conditions(const FunctionRecord& function, smt::TermGraph& graph);

}  // namespace aprkit::detail::symbolic
