#include "symbolic/lower/file_names.hpp"

#include <algorithm>
#include <set>

#include <clang/Lex/Lexer.h>

#include "symbolic/lower/syntax_walk.hpp"

namespace aprkit::detail::symbolic {
namespace {

/// The member or the variable that a store to this lvalue changes. It may be null.
const clang::Decl* target_of(const clang::Expr* place) {
  place = place->IgnoreParenCasts();
  if (const auto* member = llvm::dyn_cast<clang::MemberExpr>(place)) return member->getMemberDecl();
  if (const auto* element = llvm::dyn_cast<clang::ArraySubscriptExpr>(place))
    return target_of(element->getBase());
  return variable_behind(place);
}

class FileNames {
public:
  explicit FileNames(clang::ASTContext& context) : context_(context) {
    std::size_t known = 0;
    do {
      known = holders_.size();
      for (const clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
        if (!context.getSourceManager().isInSystemHeader(declaration->getLocation()))
          follow(*declaration);
      }
    } while (holders_.size() > known);
  }

  [[nodiscard]] bool is_read_by(const clang::Expr& expression) const {
    if (const auto* call = llvm::dyn_cast<clang::CallExpr>(&expression)) {
      const clang::FunctionDecl* callee = call->getDirectCallee();
      if (callee == nullptr) return false;
      llvm::StringRef name = callee->getName();
      name.consume_front("__builtin_");
      return (name.starts_with("str") || name.starts_with("mem") || name == "sscanf") &&
             !is_own(*callee) && has_name_in_part(expression);
    }
    if (const auto* size = llvm::dyn_cast<clang::UnaryExprOrTypeTraitExpr>(&expression))
      return !size->isArgumentType() && size->getTypeOfArgument()->isArrayType() &&
             may_be_name(size->getArgumentExpr());
    const auto* unary = llvm::dyn_cast<clang::UnaryOperator>(&expression);
    return (llvm::isa<clang::ArraySubscriptExpr>(expression) ||
            (unary != nullptr && unary->getOpcode() == clang::UO_Deref)) &&
           expression.getType()->isCharType() && has_name_in_part(expression);
  }

private:
  [[nodiscard]] bool is_own(const clang::FunctionDecl& function) const {
    return function.hasBody() &&
           !context_.getSourceManager().isInSystemHeader(function.getLocation());
  }

  [[nodiscard]] bool comes_from_macro(clang::SourceLocation origin) const {
    const clang::SourceManager& sources = context_.getSourceManager();
    while (sources.isMacroArgExpansion(origin)) origin = sources.getImmediateSpellingLoc(origin);
    return origin.isMacroID() && llvm::is_contained({"__FILE__", "__BASE_FILE__"},
                                                    clang::Lexer::getImmediateMacroName(
                                                        origin, sources, context_.getLangOpts()));
  }

  [[nodiscard]] bool holds(const clang::Decl* declaration) const {
    return declaration != nullptr && holders_.contains(declaration->getCanonicalDecl());
  }

  [[nodiscard]] bool has_name_in_part(const clang::Stmt& node) const {
    return std::ranges::any_of(node.children(), [&](const clang::Stmt* child) {
      return may_be_name(llvm::dyn_cast_or_null<clang::Expr>(child));
    });
  }

  /// Whether it may be such a name, a pointer into one, or an array of them.
  [[nodiscard]] bool may_be_name(const clang::Expr* value) const {
    if (value == nullptr || !(value->getType()->isPointerType() || value->getType()->isArrayType()))
      return false;
    if (const auto* text = llvm::dyn_cast<clang::StringLiteral>(value))
      return std::any_of(text->tokloc_begin(), text->tokloc_end(),
                         [&](clang::SourceLocation part) { return comes_from_macro(part); });
    if (const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(value)) return holds(name->getDecl());
    if (const auto* member = llvm::dyn_cast<clang::MemberExpr>(value))
      return holds(member->getMemberDecl());
    if (const auto* call = llvm::dyn_cast<clang::CallExpr>(value))
      return holds(call->getDirectCallee());
    return has_name_in_part(*value);
  }

  void store(const clang::Decl* target, const clang::Expr* value) {
    if (target != nullptr && may_be_name(value)) holders_.insert(target->getCanonicalDecl());
  }

  void follow(const clang::Decl& declaration) {
    if (const auto* variable = llvm::dyn_cast<clang::VarDecl>(&declaration)) {
      store(variable, variable->getInit());
      if (variable->isFileVarDecl()) follow(variable->getInit(), nullptr);
    } else if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration);
               function != nullptr && function->doesThisDeclarationHaveABody()) {
      follow(function->getBody(), function);
    }
  }

  void follow(const clang::Stmt* node, const clang::FunctionDecl* function) {
    if (node == nullptr) return;
    if (const auto* declarations = llvm::dyn_cast<clang::DeclStmt>(node)) {
      for (const clang::Decl* each : declarations->decls()) follow(*each);
    } else if (const auto* result = llvm::dyn_cast<clang::ReturnStmt>(node)) {
      store(function, result->getRetValue());
    } else if (const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(node)) {
      if (binary->isAssignmentOp()) store(target_of(binary->getLHS()), binary->getRHS());
    } else if (const auto* call = llvm::dyn_cast<clang::CallExpr>(node)) {
      follow_arguments(*call);
    } else if (const auto* list = llvm::dyn_cast<clang::InitListExpr>(node)) {
      follow_members(*list);
    }
    for (const clang::Stmt* child : node->children()) follow(child, function);
  }

  void follow_arguments(const clang::CallExpr& call) {
    const clang::FunctionDecl* callee = call.getDirectCallee();
    if (callee == nullptr || !callee->hasBody(callee)) return;
    for (const auto [parameter, argument] : llvm::zip(callee->parameters(), call.arguments()))
      store(parameter, argument);
  }

  void follow_members(const clang::InitListExpr& list) {
    const clang::RecordDecl* record = list.getType()->getAsRecordDecl();
    if (record == nullptr) return;
    for (const auto [member, value] : llvm::zip(record->fields(), list.inits()))
      store(member, value);
  }

  const clang::ASTContext& context_;
  /// The variables and members that may hold such a name, and the functions that may return one.
  std::set<const clang::Decl*> holders_;
};

}  // namespace

void add_reads_of_file_names(clang::ASTContext& context, OpenLines& lines) {
  const FileNames names(context);
  for (const clang::FunctionDecl* function : own_functions(context)) {
    for_each_expression(function->getBody(), [&](const clang::Expr& expression) {
      if (names.is_read_by(expression))
        add_open_line(expression, context.getSourceManager(), "the text of __FILE__", lines);
    });
  }
}

}  // namespace aprkit::detail::symbolic
