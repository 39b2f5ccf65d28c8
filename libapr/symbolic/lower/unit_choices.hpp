#pragma once

#include <string>

#include "symbolic/lower/compiler_flags.hpp"
#include "symbolic/lower/sequencing.hpp"

namespace aprkit::detail::symbolic {

/// What gives the whole unit a meaning that the compiler may choose, and its place. Empty if there
/// is nothing. One of the `lines` counts if a constant is worked out there, since no run comes to
/// it.
std::string choice_for_unit(clang::ASTContext& context, const FlagEffects& flags,
                            const OpenLines& lines);

}  // namespace aprkit::detail::symbolic
