#pragma once

// Which variables code may change without naming them.

#include <optional>
#include <vector>

#include <aprkit/program.hpp>

namespace aprkit::invariants {

/// The name of the function that is called directly; else empty.
std::string callee_of(Node call);

/// Whether the place lies within an array or a record that is a variable, so that a store to it
/// changes no integer variable.
bool is_within_aggregate(Node place);

/// For a call of a library function that keeps no pointer and calls nothing back: the variables
/// that it may write. Empty if it may do more.
std::optional<std::vector<Symbol>> written_by(Node call);

/// Whether a call, or a store through a pointer, may change the variable while `function` runs.
bool is_exposed(Symbol variable, Function function);

/// Whether the node may change a variable in a way that the tree does not show.
bool hides_effect(Node node);

}  // namespace aprkit::invariants
