#pragma once

// Semantic repair.

#include <optional>

#include "checker.hpp"

namespace aprkit::agr {

struct Guard {
  /// Of the second component's variables, as they are where it stands.
  Term condition;
  /// The statement that it stands before.
  std::string before;
  std::set<std::size_t> origins;
};

/// Adds a guard to `component` that makes the violating run impossible, at the last place where its
/// variables decide that, and before a send if it can. Empty if they decide it nowhere.
std::optional<Guard> add_guard(Automaton& component, const Run& run, Checker& checker);

}  // namespace aprkit::agr
