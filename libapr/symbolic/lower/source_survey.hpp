#pragma once

// What the engine must know of a unit's source, and its IR no longer shows.

#include "symbolic/engine/outline.hpp"
#include "symbolic/lower/sequencing.hpp"

namespace aprkit::detail::symbolic {

/// Adds the functions that are not the system's.
void add_outlines(clang::ASTContext& context, Outline& outline);

}  // namespace aprkit::detail::symbolic
