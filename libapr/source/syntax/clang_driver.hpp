#pragma once

// For the few files that work on Clang's own types.

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "source/syntax/front_end.hpp"

namespace clang {
class ASTContext;
class FrontendAction;
}  // namespace clang

namespace aprkit::detail {

/// Runs the action on a unit, with `flags` after the unit's own. It needs a large stack.
void run_clang(const CompileCommand& command, const SourceView& view,
               std::span<const std::string> flags, clang::FrontendAction& action,
               std::vector<CompileError>& errors);

/// Parses a unit, and passes its syntax tree on. Returns the errors.
std::vector<CompileError> inspect_unit(const CompileCommand& command, const SourceView& view,
                                       const std::function<void(clang::ASTContext&)>& inspect);

}  // namespace aprkit::detail
