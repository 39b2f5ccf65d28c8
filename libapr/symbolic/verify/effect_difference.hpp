#pragma once

#include <map>
#include <set>
#include <string>

#include "symbolic/verify/input_heap.hpp"
#include "symbolic/verify/runs.hpp"

namespace aprkit::detail::symbolic {

/// When two versions of an entry, run on one `InputHeap`, leave different things behind.
struct EffectDifference {
  /// One for each place that a real run shows.
  std::vector<Term> shown = {};
  /// By the names of places that it does not show, or that cannot be compared.
  std::map<std::string, Term> hidden = {};
  /// As in `Effects`, for either version.
  Term has_unset = smt::never;
  bool has_new_blocks = false;
  /// Those that some run writes, if globals are compared.
  std::set<std::string> globals = {};
};

EffectDifference compare_effects(const Runs& left, const Runs& right, bool compares_globals,
                                 InputHeap& heap, smt::TermGraph& graph, Symbols& symbols);

}  // namespace aprkit::detail::symbolic
