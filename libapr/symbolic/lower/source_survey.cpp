#include "symbolic/lower/source_survey.hpp"

#include <functional>

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>
#include <clang/Basic/Builtins.h>
#include <clang/Basic/SourceManager.h>

#include "symbolic/engine/names.hpp"

namespace aprkit::detail::symbolic {
namespace {

void for_each_expression(const clang::Stmt* node,
                         const std::function<void(const clang::Expr&)>& visit) {
  if (node == nullptr) return;
  if (const auto* expression = llvm::dyn_cast<clang::Expr>(node)) visit(*expression);
  for (const clang::Stmt* child : node->children()) for_each_expression(child, visit);
}

std::vector<const clang::FunctionDecl*> own_functions(clang::ASTContext& context) {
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
const clang::VarDecl* variable_behind(const clang::Expr* place) {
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

/// gcc computes in the width of such a field, and Clang in that of its type.
bool is_wide_field(const clang::Expr* operand, const clang::ASTContext& context) {
  const auto* member = llvm::dyn_cast<clang::MemberExpr>(operand->IgnoreParenImpCasts());
  const auto* field =
      member != nullptr ? llvm::dyn_cast<clang::FieldDecl>(member->getMemberDecl()) : nullptr;
  return field != nullptr && field->isBitField() && field->getBitWidthValue(context) > 32 &&
         field->getBitWidthValue(context) < context.getTypeSize(field->getType());
}

bool computes_in_wide_field(const clang::Expr& expression, const clang::ASTContext& context) {
  if (const auto* unary = llvm::dyn_cast<clang::UnaryOperator>(&expression))
    return (unary->getOpcode() == clang::UO_Minus || unary->getOpcode() == clang::UO_Not) &&
           is_wide_field(unary->getSubExpr(), context);
  const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(&expression);
  if (binary == nullptr || binary->isAssignmentOp() || binary->isLogicalOp()) return false;
  const auto is_narrower = [&](const clang::Expr* other) {
    return context.getTypeSize(other->IgnoreParenImpCasts()->getType()) < 64 ||
           is_wide_field(other, context) || binary->isShiftOp();
  };
  return (is_wide_field(binary->getLHS(), context) && is_narrower(binary->getRHS())) ||
         (is_wide_field(binary->getRHS(), context) && is_narrower(binary->getLHS()));
}

/// Null if the cast leaves the compiler no choice.
const char* choice_in_cast(const clang::CastExpr& cast, const clang::ASTContext& context,
                           bool relies_on_aliasing) {
  const clang::Expr* source = cast.getSubExpr()->IgnoreParenCasts();
  if (!cast.getType()->isPointerType() || !source->getType()->isPointerType()) return nullptr;
  const clang::QualType to = cast.getType()->getPointeeType();
  const clang::QualType from = source->getType()->getPointeeType();
  const auto* address = llvm::dyn_cast<clang::UnaryOperator>(source);
  const clang::VarDecl* variable = variable_behind(source);
  if (address != nullptr && address->getOpcode() == clang::UO_AddrOf && variable != nullptr &&
      variable->hasLocalStorage() && variable->getType()->isArithmeticType() &&
      from.isConstQualified() && !to.isConstQualified())
    return "a pointer that allows writes to a constant";
  const auto is_number = [](clang::QualType type) {
    return type->isArithmeticType() && !type->isCharType();
  };
  const bool are_alike = is_number(from) && is_number(to) &&
                         from->isIntegerType() == to->isIntegerType() &&
                         context.getTypeSize(from) == context.getTypeSize(to);
  return relies_on_aliasing && is_number(from) && is_number(to) && !are_alike
             ? "a pointer to a number of another type, which the optimizer takes to be apart"
             : nullptr;
}

/// Whether it is `row[4]++` for a row of 4. For a global, Clang leaves only an address of that.
bool steps_past_array(const clang::Expr& expression, const clang::ASTContext& context) {
  const auto* step = llvm::dyn_cast<clang::UnaryOperator>(&expression);
  if (step == nullptr || !step->isIncrementDecrementOp()) return false;
  const auto* element =
      llvm::dyn_cast<clang::ArraySubscriptExpr>(step->getSubExpr()->IgnoreParens());
  if (element == nullptr) return false;
  const auto* array =
      context.getAsConstantArrayType(element->getBase()->IgnoreParenImpCasts()->getType());
  clang::Expr::EvalResult index;
  return array != nullptr && array->getSExtSize() > 1 &&
         element->getIdx()->EvaluateAsInt(index, context) &&
         index.Val.getInt() == array->getSExtSize();
}

const char* choice_in(const clang::Expr& expression, const clang::ASTContext& context,
                      bool relies_on_aliasing) {
  if (const auto* cast = llvm::dyn_cast<clang::CastExpr>(&expression))
    return choice_in_cast(*cast, context, relies_on_aliasing);
  if (const auto* call = llvm::dyn_cast<clang::CallExpr>(&expression)) {
    const unsigned builtin = call->getBuiltinCallee();
    const bool asks_compiler = builtin == clang::Builtin::BI__builtin_constant_p ||
                               builtin == clang::Builtin::BI__builtin_object_size;
    return asks_compiler ? "a question about what the compiler knows" : nullptr;
  }
  if (steps_past_array(expression, context)) return "an index out of bounds";
  return computes_in_wide_field(expression, context)
             ? "arithmetic on a bit-field of more than 32 bits"
             : nullptr;
}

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

void add_compiler_choices(clang::ASTContext& context, bool relies_on_aliasing, OpenLines& lines) {
  for (const clang::FunctionDecl* function : own_functions(context)) {
    for_each_expression(function->getBody(), [&](const clang::Expr& expression) {
      if (const char* cause = choice_in(expression, context, relies_on_aliasing))
        add_open_line(expression, context.getSourceManager(), cause, lines);
    });
  }
}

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
