#include "symbolic/lower/sequencing.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/Expr.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/Support/Path.h>

#include "symbolic/engine/names.hpp"

namespace aprkit::detail::symbolic {
namespace {

using llvm::dyn_cast;

constexpr Location anywhere;

bool has_variable(const Locations& locations, const clang::VarDecl* variable) {
  return std::ranges::count(locations, variable, &Location::variable) > 0;
}

/// What a function's callers can see of them.
Locations without_locals(const Locations& locations) {
  Locations seen;
  for (const Location& each : locations) {
    if (each.variable == nullptr || !each.variable->hasLocalStorage())
      seen.insert({each.variable, each.member});
  }
  return seen;
}

/// Of a function whose body is elsewhere, by its name and parameters. Without `external`, one that
/// the library does not have is left open.
SideEffects effects_of_unknown(const clang::FunctionDecl* function, const EffectsByName* external) {
  SideEffects anything{{anywhere}, {anywhere}, true, true, true};
  if (function == nullptr) return anything;
  const llvm::StringRef name = function->getName();
  anything.may_exit =
      !function->getASTContext().getSourceManager().isInSystemHeader(function->getLocation());
  if (name == "__aprkit_assert" || name == "abort") return {.may_fault = true};
  if (is_input_function(name) || name.starts_with("__aprkit_") || name.starts_with("__builtin_va_"))
    return {};
  if (name == "exit") return {.may_exit = true};
  if (name == "printf" || name == "puts" || name == "putchar" || name == "getchar")
    return {{anywhere}, {}, true};
  if (function->getBuiltinID() == 0 && name != "malloc" && name != "calloc" && name != "atoi" &&
      name != "atol" && name != "atof" && name != "strnlen" &&
      !llvm::is_contained(comparing_functions, name)) {
    if (external == nullptr) return {.open_callees = {name.str()}};
    return external->contains(name.str()) ? external->at(name.str()) : anything;
  }
  SideEffects effects{.uses_streams = name.contains("scanf")};
  if (function->isVariadic()) effects.writes = {anywhere};
  for (const clang::ParmVarDecl* parameter : function->parameters()) {
    const clang::QualType type = parameter->getType();
    if (type->isPointerType())
      (type->getPointeeType().isConstQualified() ? effects.reads : effects.writes) = {anywhere};
  }
  return effects;
}

class SequenceChecker {
public:
  SequenceChecker(clang::ASTContext& context, bool is_whole_program, const EffectsByName* external)
      : sources_(context.getSourceManager()),
        is_whole_program_(is_whole_program),
        external_(external) {
    for (const clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
      const auto* function = dyn_cast<clang::FunctionDecl>(declaration);
      if (function != nullptr && function->doesThisDeclarationHaveABody())
        functions_[function->getCanonicalDecl()];
      const auto* variable = dyn_cast<clang::VarDecl>(declaration);
      if (variable != nullptr) visit(variable->getInit());
      // A function of another unit can reach it by its name.
      if (variable != nullptr && !is_whole_program && variable->isExternallyVisible())
        exposed_.insert(variable->getCanonicalDecl());
    }
    // What is known only grows, so the last pass has found every line.
    for (bool has_grown = true; has_grown;) {
      const std::size_t facts = count_facts();
      has_grown = false;
      for (auto& [function, known] : functions_) {
        SideEffects effects = visit(function->getBody());
        for (const Location& each : effects.writes) assigned_.insert(each.variable);
        effects.reads = without_locals(effects.reads);
        effects.writes = without_locals(effects.writes);
        has_grown = has_grown || effects != known || facts != count_facts();
        known = std::move(effects);
      }
    }
  }

  OpenLines lines;

  [[nodiscard]] const std::map<const clang::FunctionDecl*, SideEffects>& functions() const {
    return functions_;
  }

private:
  [[nodiscard]] std::size_t count_facts() const {
    return exposed_.size() + assigned_.size() + pointed_to_.size();
  }

  /// A parameter that keeps its value is older than the function's own variables.
  [[nodiscard]] bool may_point_to(const Location& pointed, const clang::VarDecl* variable) const {
    if (pointed.variable != nullptr || !exposed_.contains(variable)) return false;
    return pointed.parameter == nullptr || variable == nullptr || !variable->hasLocalStorage() ||
           assigned_.contains(pointed.parameter) || exposed_.contains(pointed.parameter);
  }

  [[nodiscard]] bool overlap(const Location& left, const Location& right) const {
    return (left.variable == right.variable || may_point_to(left, right.variable) ||
            may_point_to(right, left.variable)) &&
           !are_distinct_members(left, right);
  }

  [[nodiscard]] bool overlap(const Locations& left, const Locations& right) const {
    return std::ranges::any_of(left, [&](const Location& one) {
      return std::ranges::any_of(right, [&](const Location& other) { return overlap(one, other); });
    });
  }

  void note(const clang::Expr& expression) {
    add_open_line(expression, sources_, "side effects whose order C leaves open", lines);
  }

  /// Clang evaluates them in this order.
  [[nodiscard]] bool conflict(const SideEffects& first, const SideEffects& second) const {
    return overlap(second.writes, first.reads) || overlap(second.writes, first.writes) ||
           overlap(second.reads, first.writes) || (second.uses_streams && first.uses_streams) ||
           (first.may_exit &&
            (second.may_fault || second.may_exit || second.uses_streams ||
             has_variable(second.reads, nullptr) || has_variable(second.writes, nullptr)));
  }

  SideEffects visit_children(const clang::Stmt& parent, bool are_unordered) {
    SideEffects all;
    for (const clang::Stmt* child : parent.children()) {
      const SideEffects own = visit(child, llvm::isa<clang::ArraySubscriptExpr>(parent));
      if (are_unordered && conflict(all, own)) note(llvm::cast<clang::Expr>(parent));
      all.add(own);
    }
    return all;
  }

  /// What the declaration has beside its initializer: a cleanup function, and the lengths of an
  /// array, whose order is open.
  SideEffects visit_variable(const clang::VarDecl& variable) {
    SideEffects all;
    for (const clang::ArrayType* array = variable.getType()->getAsArrayTypeUnsafe();
         array != nullptr; array = array->getElementType()->getAsArrayTypeUnsafe()) {
      const auto* varying = dyn_cast<clang::VariableArrayType>(array);
      if (varying == nullptr || varying->getSizeExpr() == nullptr) continue;
      const SideEffects own = visit(varying->getSizeExpr());
      if (conflict(all, own)) note(*varying->getSizeExpr());
      all.add(own);
    }
    if (const auto* cleanup = variable.getAttr<clang::CleanupAttr>())
      all.add(effects_of(cleanup->getFunctionDecl()));
    return all;
  }

  SideEffects visit_call(const clang::CallExpr& call) {
    called_.insert(call.getCallee()->IgnoreParenImpCasts());
    SideEffects effects = visit_children(call, true);
    const clang::FunctionDecl* callee = call.getDirectCallee();
    effects.add(effects_of(callee));
    if (callee == nullptr) return effects;
    if (callee->hasBody() && effects_of(callee).acts() &&
        (callee->hasAttr<clang::PureAttr>() || callee->hasAttr<clang::ConstAttr>()))
      add_open_line(call, sources_, "a pure function with side effects", lines);
    if (callee->getName() == "qsort" && call.getNumArgs() == 4) {
      const auto* comparison = llvm::dyn_cast_or_null<clang::FunctionDecl>(
          call.getArg(3)->IgnoreParenCasts()->getReferencedDeclOfCallee());
      if (effects_of(comparison).acts())
        add_open_line(call, sources_, "a comparison for qsort that may have side effects", lines);
    }
    return effects;
  }

  /// Of the node itself, where that is neither a call nor a binary operator.
  void add_own_effects(const clang::Stmt& node, bool is_subscripted, SideEffects& effects) {
    if (const auto* name = dyn_cast<clang::DeclRefExpr>(&node)) {
      const auto* function = dyn_cast<clang::FunctionDecl>(name->getDecl());
      if (function != nullptr && !called_.contains(name)) pointed_to_.insert(function);
    } else if (const auto* unary = dyn_cast<clang::UnaryOperator>(&node)) {
      if (unary->isIncrementDecrementOp()) effects.writes.insert(location_of(unary->getSubExpr()));
      if (unary->getOpcode() == clang::UO_AddrOf)
        exposed_.insert(location_of(unary->getSubExpr()).variable);
    } else if (const auto* cast = dyn_cast<clang::ImplicitCastExpr>(&node)) {
      if (cast->getCastKind() == clang::CK_LValueToRValue) effects.reads.insert(location_of(cast));
      if (cast->getCastKind() == clang::CK_ArrayToPointerDecay && !is_subscripted)
        exposed_.insert(location_of(cast).variable);
    } else if (const auto* argument = dyn_cast<clang::VAArgExpr>(&node)) {
      const Location list = location_of(argument->getSubExpr());
      effects.writes.insert(llvm::isa_and_nonnull<clang::ParmVarDecl>(list.variable) ? anywhere
                                                                                     : list);
    } else if (const auto* atomic = dyn_cast<clang::AtomicExpr>(&node)) {
      effects.reads.insert(anywhere);
      if (!atomic->getOpAsString().contains("load")) effects.writes.insert(anywhere);
    }
    effects.may_fault = effects.may_fault || llvm::isa<clang::ArraySubscriptExpr>(node);
  }

  SideEffects visit_binary(const clang::BinaryOperator& binary) {
    SideEffects effects = visit_children(binary, !binary.isLogicalOp() && !binary.isCommaOp());
    const llvm::StringRef name_of_operator = binary.getOpcodeStr();
    effects.may_fault = effects.may_fault || name_of_operator.find_first_of("/%") == 0;
    if (!binary.isAssignmentOp()) return effects;
    // As in `i = i++`. A callee's own writes are over before the assignment.
    const auto* name = dyn_cast<clang::DeclRefExpr>(binary.getLHS()->IgnoreParens());
    const Location target = location_of(binary.getLHS());
    if (name != nullptr && target.variable != nullptr &&
        has_variable(effects.writes, target.variable) &&
        (target.variable->hasLocalStorage() || binary.isCompoundAssignmentOp()))
      note(binary);
    effects.writes.insert(target);
    return effects;
  }

  /// Null stands for a call through a pointer.
  [[nodiscard]] SideEffects effects_of(const clang::FunctionDecl* callee) const {
    if (callee == nullptr && is_whole_program_) {
      SideEffects all;
      for (const clang::FunctionDecl* each : pointed_to_) all.add(effects_of(each));
      return all;
    }
    const auto known = functions_.find(callee != nullptr ? callee->getCanonicalDecl() : nullptr);
    return known != functions_.end() ? known->second : effects_of_unknown(callee, external_);
  }

  SideEffects visit(const clang::Stmt* node, bool is_subscripted = false) {
    if (node == nullptr) return {};
    if (const auto* size = dyn_cast<clang::UnaryExprOrTypeTraitExpr>(node);
        size != nullptr && !size->getTypeOfArgument()->isVariablyModifiedType())
      return {};
    if (const auto* binary = dyn_cast<clang::BinaryOperator>(node)) return visit_binary(*binary);
    if (const auto* call = dyn_cast<clang::CallExpr>(node)) return visit_call(*call);
    SideEffects effects = visit_children(
        *node,
        llvm::isa<clang::ArraySubscriptExpr, clang::AtomicExpr, clang::UnaryExprOrTypeTraitExpr>(
            node));
    add_own_effects(*node, is_subscripted, effects);
    if (const auto* declaration = dyn_cast<clang::DeclStmt>(node)) {
      for (const clang::Decl* each : declaration->decls()) {
        if (const auto* variable = dyn_cast<clang::VarDecl>(each))
          effects.add(visit_variable(*variable));
      }
    }
    return effects;
  }

  const clang::SourceManager& sources_;
  bool is_whole_program_;
  const EffectsByName* external_;
  std::map<const clang::FunctionDecl*, SideEffects> functions_;
  /// The names that are called on the spot, and the functions that are named otherwise.
  std::set<const clang::Expr*> called_;
  std::set<const clang::FunctionDecl*> pointed_to_;
  /// Those whose address is taken.
  std::set<const clang::VarDecl*> exposed_;
  std::set<const clang::VarDecl*> assigned_;
};

}  // namespace

void add_open_line(const clang::Expr& expression, const clang::SourceManager& sources,
                   const char* cause, OpenLines& lines) {
  const clang::PresumedLoc place = sources.getPresumedLoc(expression.getExprLoc());
  if (place.isValid())
    lines.try_emplace({llvm::sys::path::filename(place.getFilename()).str(), place.getLine()},
                      cause);
}

void ExternalEffects::add_unit(clang::ASTContext& context) {
  if (context.getDiagnostics().hasErrorOccurred()) return;
  const auto from_outside = [](const Locations& locations) {
    Locations seen;
    for (const Location& each : locations) seen.insert({nullptr, each.member});
    return seen;
  };
  const SequenceChecker checker(context, false, nullptr);
  for (const auto& [function, effects] : checker.functions()) {
    if (!function->isExternallyVisible() || function->isWeak()) continue;
    SideEffects own = effects;
    own.reads = from_outside(effects.reads);
    own.writes = from_outside(effects.writes);
    own_[function->getNameAsString()].add(own);
  }
}

EffectsByName ExternalEffects::with_callees() const {
  EffectsByName all = own_;
  for (auto& [name, effects] : all) {
    std::set<std::string> added;
    while (!effects.open_callees.empty()) {
      const std::string callee = effects.open_callees.extract(effects.open_callees.begin()).value();
      if (added.insert(callee).second)
        effects.add(own_.contains(callee) ? own_.at(callee) : effects_of_unknown(nullptr, nullptr));
    }
  }
  return all;
}

OpenLines unsequenced_lines(clang::ASTContext& context, bool is_whole_program,
                            const EffectsByName& external) {
  return SequenceChecker(context, is_whole_program, &external).lines;
}

}  // namespace aprkit::detail::symbolic
