#pragma once

// Code that Clang's IR may give another meaning than the user's compiler does.

#include <string>

#include "symbolic/lower/compiler_flags.hpp"
#include "symbolic/lower/sequencing.hpp"

namespace aprkit::detail::symbolic {

/// Adds the lines that have such code.
void add_compiler_choices(clang::ASTContext& context, const FlagEffects& flags, OpenLines& lines);

/// What the compiler may choose in the expression itself; null if there is nothing.
const char* choice_in(const clang::Expr& expression, const clang::ASTContext& context,
                      const FlagEffects& flags);

}  // namespace aprkit::detail::symbolic
