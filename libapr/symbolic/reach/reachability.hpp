#pragma once

#include <map>
#include <set>

#include "source/syntax/records.hpp"
#include "symbolic/smt/solver.hpp"

namespace aprkit::detail::symbolic {

/// What a solver has shown of one function, for any arguments and any contents of memory.
struct Reachability {
  std::set<const NodeRecord*> unreachable;
  /// Each `if` that is reached, and whose condition then always has this value.
  std::map<const NodeRecord*, bool> constant_conditions;
};

/// What is not decided within `limit` counts as reachable. So does all of a function that jumps in
/// ways that are not modelled, or that is compiled in several ways.
Reachability reachability_of(const FunctionRecord& function, smt::Solver& solver, Seconds limit);

}  // namespace aprkit::detail::symbolic
