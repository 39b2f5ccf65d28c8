#pragma once

#include "symbolic/lower/sequencing.hpp"

namespace aprkit::detail::symbolic {

/// Adds the lines that may take the text of `__FILE__` apart. That text is the path as the build
/// spells it, which the engine's copy need not. The name is followed through the variables,
/// members, parameters and results of this unit. Passing it on or printing it is no such use.
void add_reads_of_file_names(clang::ASTContext& context, OpenLines& lines);

}  // namespace aprkit::detail::symbolic
