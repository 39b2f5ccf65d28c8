#pragma once

// Code that Clang's IR may give another meaning than the user's compiler does.

#include <string>

#include "symbolic/lower/compiler_flags.hpp"
#include "symbolic/lower/sequencing.hpp"

namespace aprkit::detail::symbolic {

/// Adds the lines that have such code.
void add_compiler_choices(clang::ASTContext& context, const FlagEffects& flags, OpenLines& lines);

/// What has that effect on the whole unit, and its place. Empty if there is nothing.
std::string choice_for_unit(clang::ASTContext& context);

}  // namespace aprkit::detail::symbolic
