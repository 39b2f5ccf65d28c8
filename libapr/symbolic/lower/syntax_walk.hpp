#pragma once

#include <functional>
#include <vector>

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>
#include <clang/Basic/SourceManager.h>

#include "symbolic/engine/names.hpp"

namespace aprkit::detail::symbolic {

inline void for_each_expression(const clang::Stmt* node,
                                const std::function<void(const clang::Expr&)>& visit) {
  if (node == nullptr) return;
  if (const auto* expression = llvm::dyn_cast<clang::Expr>(node)) visit(*expression);
  for (const clang::Stmt* child : node->children()) for_each_expression(child, visit);
}

/// Those with a body that are neither the system's nor the harness's.
inline std::vector<const clang::FunctionDecl*> own_functions(clang::ASTContext& context) {
  std::vector<const clang::FunctionDecl*> functions;
  for (const clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
    if (function != nullptr && function->doesThisDeclarationHaveABody() &&
        !context.getSourceManager().isInSystemHeader(function->getLocation()) &&
        function->getName() != llvm::StringRef(start_function))
      functions.push_back(function);
  }
  return functions;
}

/// The variable that an lvalue lies in, or that the pointer to it comes from.
inline const clang::VarDecl* variable_behind(const clang::Expr* place) {
  place = place->IgnoreParenCasts();
  if (const auto* member = llvm::dyn_cast<clang::MemberExpr>(place))
    return variable_behind(member->getBase());
  if (const auto* element = llvm::dyn_cast<clang::ArraySubscriptExpr>(place))
    return variable_behind(element->getBase());
  if (const auto* unary = llvm::dyn_cast<clang::UnaryOperator>(place))
    return variable_behind(unary->getSubExpr());
  const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(place);
  return name != nullptr ? llvm::dyn_cast<clang::VarDecl>(name->getDecl()) : nullptr;
}

}  // namespace aprkit::detail::symbolic
