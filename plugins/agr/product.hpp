#pragma once

#include <optional>
#include <string>
#include <vector>

#include <boost/graph/adjacency_list.hpp>

#include "automaton.hpp"

namespace aprkit::agr {

/// In a product, a variable has its component before it: `M2.x`.
std::string owned(int component, const std::string& variable);

/// One move of a component, of both, or of the property.
struct Step {
  /// "M2 enc!x, M1 enc?y".
  std::string text;
  /// It is taken first.
  std::optional<Term> condition = {};
  /// Empty if nothing changes. Without a value, the variable gets any.
  std::string variable = {};
  std::optional<Term> value = {};
  /// The second component's letter.
  std::optional<std::size_t> letter = {};
  /// The property is in error before it already.
  bool is_late = false;
};

/// Vertex 0 is the start, and those that are true are the goal.
using Product = boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS, bool, Step>;

/// What `compose` throws where a product outgrows its limit.
struct TooManyStates {};

/// Its goals are where both components accept, and the property is in error.
Product compose(const Automaton& first, const Automaton& second, const Automaton& property);
/// Its goals are where both accept, after at least one move of the second.
Product compose_for_progress(const Automaton& first, const Automaton& second);
/// Its goals are where no move is possible with `repaired`, though with `original` one would be, or
/// the run would be finished. The repair keeps the original's letters.
Product compose_for_deadlock(const Automaton& first, const Automaton& repaired,
                             const Automaton& original);

}  // namespace aprkit::agr
