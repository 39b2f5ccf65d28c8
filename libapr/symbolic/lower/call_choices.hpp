#pragma once

#include "symbolic/lower/compiler_flags.hpp"

namespace clang {
class ASTContext;
class CallExpr;
}  // namespace clang

namespace aprkit::detail::symbolic {

/// What the compiler or the C library may choose in a call, because of its arguments or the
/// callee's attributes. Null if there is nothing.
const char* choice_in_call(const clang::CallExpr& call, const clang::ASTContext& context,
                           const FlagEffects& flags);

}  // namespace aprkit::detail::symbolic
