#include "symbolic/lower/compiler_choices.hpp"

#include <set>

#include <clang/AST/Stmt.h>
#include <clang/Basic/Builtins.h>

#include "source/syntax/llvm_versions.hpp"
#include "symbolic/lower/call_choices.hpp"
#include "symbolic/lower/file_names.hpp"
#include "symbolic/lower/syntax_walk.hpp"

namespace aprkit::detail::symbolic {
namespace {

/// gcc computes in the width of such a field, and Clang in that of its type.
bool is_wide_field(const clang::Expr* operand, const clang::ASTContext& context) {
  operand = operand->IgnoreParenImpCasts();
  if (const auto* choice = llvm::dyn_cast<clang::ConditionalOperator>(operand))
    return is_wide_field(choice->getTrueExpr(), context) ||
           is_wide_field(choice->getFalseExpr(), context);
  const auto* step = llvm::dyn_cast<clang::UnaryOperator>(operand);
  const clang::FieldDecl* field =
      (step != nullptr && step->isIncrementDecrementOp() ? step->getSubExpr() : operand)
          ->getSourceBitField();
  return field != nullptr && width_of_bit_field(*field) > 32 &&
         width_of_bit_field(*field) < context.getTypeSize(field->getType());
}

bool computes_in_wide_field(const clang::Expr& expression, const clang::ASTContext& context) {
  if (const auto* unary = llvm::dyn_cast<clang::UnaryOperator>(&expression))
    return (unary->getOpcode() == clang::UO_Minus || unary->getOpcode() == clang::UO_Not) &&
           is_wide_field(unary->getSubExpr(), context);
  const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(&expression);
  if (binary == nullptr || binary->isLogicalOp()) return false;
  if (binary->isAssignmentOp() && binary->getOpcode() != clang::BO_DivAssign &&
      binary->getOpcode() != clang::BO_RemAssign)
    return false;
  const auto is_narrower = [&](const clang::Expr* other) {
    return context.getTypeSize(other->IgnoreParenImpCasts()->getType()) < 64 ||
           is_wide_field(other, context) || binary->isShiftOp();
  };
  return (is_wide_field(binary->getLHS(), context) && is_narrower(binary->getRHS())) ||
         (is_wide_field(binary->getRHS(), context) && is_narrower(binary->getLHS()));
}

/// gcc makes an `int` of `s.bits++` and of `({ s.bits; })`, and Clang an `unsigned`.
bool loses_bit_field(const clang::Expr* operand) {
  operand = operand->IgnoreParenImpCasts();
  const clang::Expr* source = nullptr;
  if (const auto* step = llvm::dyn_cast<clang::UnaryOperator>(operand))
    source = step->isPostfix() ? step->getSubExpr() : nullptr;
  if (const auto* block = llvm::dyn_cast<clang::StmtExpr>(operand))
    source = llvm::dyn_cast_or_null<clang::Expr>(block->getSubStmt()->body_back());
  return source != nullptr && operand->getType()->isUnsignedIntegerType() &&
         source->IgnoreParenImpCasts()->refersToBitField();
}

bool promotes_bit_field_apart(const clang::Expr& expression) {
  if (const auto* unary = llvm::dyn_cast<clang::UnaryOperator>(&expression))
    return unary->getOpcode() != clang::UO_LNot && loses_bit_field(unary->getSubExpr());
  const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(&expression);
  return binary != nullptr && !binary->isAssignmentOp() && !binary->isCommaOp() &&
         (loses_bit_field(binary->getLHS()) || loses_bit_field(binary->getRHS()));
}

/// Clang uses the first value of such a local wherever it is read, and gcc what a pointer has
/// written there.
bool exposes_constant(const clang::Expr& expression, const clang::ASTContext& context) {
  const auto* address = llvm::dyn_cast<clang::UnaryOperator>(&expression);
  const clang::VarDecl* variable = address != nullptr && address->getOpcode() == clang::UO_AddrOf
                                       ? variable_behind(address)
                                       : nullptr;
  return variable != nullptr && variable->hasLocalStorage() &&
         variable->getType()->isArithmeticType() && variable->getType().isConstQualified() &&
         variable->hasInit() && variable->getInit()->isEvaluatable(context);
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
  return array != nullptr && array->getSize().getSExtValue() > 1 &&
         element->getIdx()->EvaluateAsInt(index, context) &&
         index.Val.getInt() == array->getSize().getSExtValue();
}

/// gcc makes `-x` of `0.0 - x` and of `-x + 0.0`, which is -0 where C has 0.
bool loses_sign_of_zero(const clang::Expr& expression, const clang::ASTContext& context) {
  const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(&expression);
  if (binary == nullptr || !binary->isAdditiveOp() || !binary->getType()->isRealFloatingType())
    return false;
  const auto is_zero = [&](const clang::Expr* operand) {
    llvm::APFloat value(0.0);
    return operand->EvaluateAsFloat(value, context) && value.isZero();
  };
  const clang::Expr* right = binary->getRHS()->IgnoreParenCasts();
  if (binary->getOpcode() == clang::BO_Add)
    return (is_zero(binary->getRHS()) &&
            llvm::isa<clang::UnaryOperator>(binary->getLHS()->IgnoreParenCasts())) ||
           (is_zero(binary->getLHS()) && llvm::isa<clang::UnaryOperator>(right));
  return is_zero(binary->getLHS()) &&
         (right->getType()->isIntegerType() || llvm::isa<clang::CallExpr>(right));
}

/// Whether it asks for something that the two compilers answer differently.
bool asks_about_compiler(const clang::Expr& expression) {
  if (const auto* name = llvm::dyn_cast<clang::PredefinedExpr>(&expression))
    return name->getIdentKind() == clang::PredefinedIdentKind::PrettyFunction;
  if (const auto* selection = llvm::dyn_cast<clang::GenericSelectionExpr>(&expression))
    return selection->isExprPredicate() &&
           selection->getControllingExpr()->IgnoreParenImpCasts()->refersToBitField();
  if (const auto* trait = llvm::dyn_cast<clang::UnaryExprOrTypeTraitExpr>(&expression))
    return trait->getKind() != clang::UETT_SizeOf && !trait->isArgumentType();
  const auto* call = llvm::dyn_cast<clang::CallExpr>(&expression);
  return call != nullptr && (call->getBuiltinCallee() == clang::Builtin::BI__builtin_constant_p ||
                             call->getBuiltinCallee() == clang::Builtin::BI__builtin_object_size);
}

/// Whether only the truth of what it returns is sure. glibc's macro for `isdigit` gives a bit of
/// its table, as the model does, but gcc gives 1 for a call that gets past the macro.
bool returns_any_true_value(const clang::CallExpr& call, const clang::SourceManager& sources) {
  const clang::FunctionDecl* callee = call.getDirectCallee();
  if (callee == nullptr) return false;
  if (callee->getName().contains("signbit")) return callee->getBuiltinID() != 0;
  return callee->getName() == "isdigit" &&
         (llvm::isa<clang::ParenExpr>(call.getCallee()->IgnoreImpCasts()) ||
          !sources.isInSystemHeader(callee->getMostRecentDecl()->getLocation()));
}

/// Whether only the truth of `part` matters to `user`.
bool only_tests(const clang::Stmt& user, const clang::Stmt* part,
                const clang::ASTContext& context) {
  if (const auto* unary = llvm::dyn_cast<clang::UnaryOperator>(&user))
    return unary->getOpcode() == clang::UO_LNot;
  if (const auto* choice = llvm::dyn_cast<clang::ConditionalOperator>(&user))
    return choice->getCond() == part;
  if (const auto* cast = llvm::dyn_cast<clang::CastExpr>(&user))
    return cast->getType()->isBooleanType();
  if (const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(&user)) {
    const auto other = binary->getRHS()->getIntegerConstantExpr(context);
    return binary->isLogicalOp() || (binary->isEqualityOp() && other && other->isZero());
  }
  return llvm::isa<clang::IfStmt, clang::WhileStmt, clang::DoStmt, clang::ForStmt>(user);
}

/// The choices that depend on where in a function an expression stands.
class ContextWalk {
public:
  ContextWalk(const clang::ASTContext& context, OpenLines& lines)
      : context_(context), lines_(lines) {}

  void visit(const clang::Stmt& node, bool is_tested, bool is_in_loop) {
    if (const auto* call = llvm::dyn_cast<clang::CallExpr>(&node)) visit_call(*call, is_tested);
    if (const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(&node))
      visit_assignment(*binary);
    if (const auto* declaration = llvm::dyn_cast<clang::DeclStmt>(&node))
      visit_declaration(*declaration, is_in_loop);
    const bool is_loop = llvm::isa<clang::WhileStmt, clang::DoStmt, clang::ForStmt>(node);
    for (const clang::Stmt* child : node.children()) {
      if (child != nullptr)
        visit(*child,
              llvm::isa<clang::ParenExpr>(node) ? is_tested : only_tests(node, child, context_),
              is_in_loop || is_loop);
    }
  }

  /// The end of such an array gives back all of the stack that came after it, in Clang's code.
  void finish() {
    for (const clang::Expr* call : has_variable_array_ ? allocas_ : decltype(allocas_)())
      note(*call, "alloca beside an array of variable length");
  }

private:
  void note(const clang::Expr& expression, const char* cause) {
    add_open_line(expression, context_.getSourceManager(), cause, lines_);
  }

  void visit_call(const clang::CallExpr& call, bool is_tested) {
    if (!is_tested && returns_any_true_value(call, context_.getSourceManager()))
      note(call, "which number signbit or isdigit returns for true");
    if (call.getBuiltinCallee() == clang::Builtin::BI__builtin_alloca ||
        call.getBuiltinCallee() == clang::Builtin::BIalloca)
      allocas_.push_back(&call);
  }

  void visit_declaration(const clang::DeclStmt& declaration, bool is_in_loop) {
    for (const clang::Decl* each : declaration.decls()) {
      const auto* variable = llvm::dyn_cast<clang::VarDecl>(each);
      if (variable == nullptr || !variable->getType()->isVariableArrayType()) continue;
      has_variable_array_ = true;
      if (is_in_loop) arrays_of_rounds_.insert(variable);
    }
  }

  /// The engine lets such an array live again whenever a later round is in its block.
  void visit_assignment(const clang::BinaryOperator& assignment) {
    if (!assignment.isAssignmentOp() || !assignment.getType()->isPointerType()) return;
    const clang::VarDecl* target = variable_behind(assignment.getLHS());
    for_each_expression(assignment.getRHS(), [&](const clang::Expr& part) {
      const clang::VarDecl* array = variable_behind(&part);
      if (arrays_of_rounds_.contains(array) &&
          (target == nullptr || target->getLocation() < array->getLocation()))
        note(assignment, "a pointer that may outlive an array of variable length");
    });
  }

  const clang::ASTContext& context_;
  OpenLines& lines_;
  bool has_variable_array_ = false;
  std::set<const clang::VarDecl*> arrays_of_rounds_;
  std::vector<const clang::Expr*> allocas_;
};

}  // namespace

const char* choice_in(const clang::Expr& expression, const clang::ASTContext& context,
                      const FlagEffects& flags) {
  if (flags.is_optimized && expression.getType().isRestrictQualified())
    return "restrict pointers, which the optimizer takes to be apart";
  if (const auto* cast = llvm::dyn_cast<clang::CastExpr>(&expression))
    return choice_in_cast(*cast, context, flags.relies_on_aliasing);
  if (const auto* call = llvm::dyn_cast<clang::CallExpr>(&expression)) {
    if (const char* cause = choice_in_call(*call, context, flags)) return cause;
  }
  if (llvm::isa<clang::VAArgExpr>(expression) &&
      ((expression.getType()->isIntegerType() && context.getTypeSize(expression.getType()) < 32) ||
       expression.getType()->isSpecificBuiltinType(clang::BuiltinType::Float)))
    return "va_arg of a type that is widened when it is passed";
  if (asks_about_compiler(expression)) return "a question about what the compiler knows";
  if (loses_sign_of_zero(expression, context)) return "the sign of 0.0 minus zero";
  if (llvm::isa<clang::DesignatedInitUpdateExpr>(expression))
    return "an initializer that overrides a part of an earlier one";
  if (promotes_bit_field_apart(expression)) return "the type of a bit-field's value";
  if (exposes_constant(expression, context)) return "a pointer that may allow writes to a constant";
  if (steps_past_array(expression, context)) return "an index out of bounds";
  return computes_in_wide_field(expression, context)
             ? "arithmetic on a bit-field of more than 32 bits"
             : nullptr;
}

void add_compiler_choices(clang::ASTContext& context, const FlagEffects& flags, OpenLines& lines) {
  for (const clang::FunctionDecl* function : own_functions(context)) {
    for_each_expression(function->getBody(), [&](const clang::Expr& expression) {
      const char* cause = choice_in(expression, context, flags);
      if (cause != nullptr) add_open_line(expression, context.getSourceManager(), cause, lines);
    });
    ContextWalk walk(context, lines);
    walk.visit(*function->getBody(), false, false);
    walk.finish();
  }
  add_reads_of_file_names(context, lines);
}

}  // namespace aprkit::detail::symbolic
