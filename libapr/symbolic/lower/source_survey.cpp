#include "symbolic/lower/source_survey.hpp"

#include "symbolic/engine/names.hpp"
#include "symbolic/lower/syntax_walk.hpp"

namespace aprkit::detail::symbolic {
namespace {

std::string printed(const clang::Stmt& code, const clang::ASTContext& context) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  code.printPretty(stream, nullptr, context.getPrintingPolicy());
  return text;
}

/// Null unless the expression may change one.
const clang::VarDecl* variable_written_by(const clang::Expr& expression) {
  if (const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(&expression))
    return binary->isAssignmentOp() ? variable_behind(binary->getLHS()) : nullptr;
  const auto* unary = llvm::dyn_cast<clang::UnaryOperator>(&expression);
  return unary != nullptr &&
                 (unary->isIncrementDecrementOp() || unary->getOpcode() == clang::UO_AddrOf)
             ? variable_behind(unary->getSubExpr())
             : nullptr;
}

void add_to_outline(const clang::Expr& expression, const clang::ASTContext& context,
                    FunctionOutline& outline) {
  if (const clang::VarDecl* written = variable_written_by(expression)) {
    if (written->isFileVarDecl()) outline.globals_written.insert(written->getNameAsString());
    if (llvm::isa<clang::ParmVarDecl>(written))
      outline.parameters_written.insert(written->getNameAsString());
  }
  if (const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(&expression)) {
    const auto* variable = llvm::dyn_cast<clang::VarDecl>(name->getDecl());
    if (variable != nullptr && variable->isFileVarDecl())
      outline.globals_named.insert(variable->getNameAsString());
  }
  const auto* call = llvm::dyn_cast<clang::CallExpr>(&expression);
  if (call == nullptr || call->getDirectCallee() == nullptr) return;
  const std::string callee = call->getDirectCallee()->getNameAsString();
  if (callee == "__aprkit_assert" || is_assertion_function(callee) ||
      is_assumption_function(callee)) {
    outline.statements.insert(call->getNumArgs() > 0 ? printed(*call->getArg(0), context) : callee);
  } else {
    outline.callees.insert(callee);
  }
}

}  // namespace

void add_outlines(clang::ASTContext& context, Outline& outline) {
  for (const clang::FunctionDecl* function : own_functions(context)) {
    FunctionOutline& own = outline[function->getNameAsString()];
    own.text += printed(*function->getBody(), context);
    for_each_expression(function->getBody(), [&](const clang::Expr& expression) {
      add_to_outline(expression, context, own);
    });
  }
}

}  // namespace aprkit::detail::symbolic
