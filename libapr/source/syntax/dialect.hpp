#pragma once

// Makes Clang read a file as the real compiler does.

#include <string>
#include <vector>

#include "source/syntax/records.hpp"

namespace clang {
class CompilerInstance;
}

namespace aprkit::detail {

/// Clang's flags for the dialect's standard and system headers. The command's own follow them, and
/// win.
std::vector<std::string> flags_of_dialect(const Dialect& dialect);

/// Gives the project's files the dialect's predefined macros, such as its `__GNUC__`. System
/// headers keep Clang's, since they would otherwise use types that only gcc has. Call it before the
/// compiler has a preprocessor.
void predefine_macros(const Dialect& dialect, clang::CompilerInstance& compiler);

}  // namespace aprkit::detail
