#pragma once

#include <aprkit/program.hpp>

namespace aprkit::templates {

/// Whether `variable` surely has a value when `statement` starts. It does if it is initialised, or
/// if on every path there the program has assigned it, passed its address on, or itself read it.
bool is_set_before(Symbol variable, Node statement);

/// Whether every path through `node` does one of those things, or leaves.
bool surely_uses(Node node, Symbol variable);

}  // namespace aprkit::templates
