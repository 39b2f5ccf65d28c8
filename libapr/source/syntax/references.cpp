#include "source/syntax/references.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

#include "source/syntax/clang_driver.hpp"

namespace aprkit::detail {
namespace {

void add_uses(const clang::Stmt* node, std::set<std::string>& uses) {
  if (node == nullptr) return;
  for (const clang::Stmt* child : node->children()) add_uses(child, uses);
  const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(node);
  if (name != nullptr && name->getDecl()->hasLinkage())
    uses.insert(name->getDecl()->getNameAsString());
}

}  // namespace

std::map<std::string, Definition> read_definitions(const CompileCommand& command,
                                                   const SourceView& view) {
  std::map<std::string, Definition> definitions;
  inspect_unit(command, view, [&](const clang::ASTContext& context) {
    const auto add = [&](const clang::NamedDecl& named, const clang::Stmt* code) {
      Definition& definition = definitions[named.getNameAsString()];
      definition.is_external = named.isExternallyVisible();
      add_uses(code, definition.uses);
    };
    for (const clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
      const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
      const auto* variable = llvm::dyn_cast<clang::VarDecl>(declaration);
      if (function != nullptr && function->doesThisDeclarationHaveABody())
        add(*function, function->getBody());
      if (variable != nullptr &&
          variable->isThisDeclarationADefinition() != clang::VarDecl::DeclarationOnly)
        add(*variable, variable->getInit());
    }
  });
  return definitions;
}

}  // namespace aprkit::detail
