#include "symbolic/lower/unit_choices.hpp"

#include <algorithm>
#include <array>

#include <clang/AST/Attr.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include "symbolic/lower/compiler_choices.hpp"
#include "symbolic/lower/syntax_walk.hpp"

namespace aprkit::detail::symbolic {
namespace {

bool shifts_too_far(const clang::Expr& expression, const clang::ASTContext& context) {
  const auto* shift = llvm::dyn_cast<clang::BinaryOperator>(&expression);
  if (shift == nullptr || !shift->isShiftOp()) return false;
  const auto count = shift->getRHS()->getIntegerConstantExpr(context);
  return count && count->getLimitedValue() >= context.getTypeSize(shift->getType());
}

/// The expression that the compiler works out for it, if it has one.
const clang::Expr* constant_of(const clang::Decl& declaration) {
  if (const auto* name = llvm::dyn_cast<clang::EnumConstantDecl>(&declaration))
    return name->getInitExpr();
  const auto* variable = llvm::dyn_cast<clang::VarDecl>(&declaration);
  return variable != nullptr && variable->hasGlobalStorage() ? variable->getInit() : nullptr;
}

/// Empty if the compiler has no choice in it.
std::string choice_in_constant(const clang::Expr* constant, const clang::ASTContext& context,
                               const FlagEffects& flags, const OpenLines& lines) {
  std::string cause;
  for_each_expression(constant, [&](const clang::Expr& expression) {
    if (shifts_too_far(expression, context)) cause = "a constant that is shifted too far";
    if (const char* own = choice_in(expression, context, flags)) cause = own;
    if (lines.empty() || !expression.getExprLoc().isMacroID()) return;
    OpenLines here;
    add_open_line(expression, context.getSourceManager(), "", here);
    const auto open = here.empty() ? lines.end() : lines.find(here.begin()->first);
    if (open != lines.end() && open->second.starts_with("__LINE__")) cause = open->second;
  });
  return cause;
}

/// Whether the two compilers may give it different layouts.
bool has_open_layout(const clang::Decl& declaration) {
  const auto* record = llvm::dyn_cast<clang::RecordDecl>(&declaration);
  if (record == nullptr) return false;
  const auto* packed = record->getAttr<clang::PackedAttr>();
  // gcc takes no notice of the attribute on a declaration that comes before the definition.
  return (packed != nullptr && packed->isInherited() && record->isThisDeclarationADefinition()) ||
         llvm::any_of(record->fields(), [](const clang::FieldDecl* field) {
           return field->isBitField() && field->hasAttr<clang::AlignedAttr>();
         });
}

/// A compiler may use its own version in the place of the program's, or call the program's in the
/// place of another.
bool replaces_builtin(const clang::FunctionDecl& function) {
  constexpr std::array printing{"fputc", "fputs", "putchar", "puts"};
  return function.isExternallyVisible() &&
         (function.getBuiltinID() != 0 || llvm::is_contained(printing, function.getName()) ||
          llvm::is_contained(comparing_functions, function.getName()));
}

std::string place_of(clang::SourceLocation location, const clang::SourceManager& sources) {
  const clang::PresumedLoc place = sources.getPresumedLoc(location);
  return place.isValid() ? " (" + llvm::sys::path::filename(place.getFilename()).str() + ":" +
                               std::to_string(place.getLine()) + ")"
                         : "";
}

/// Clang drops these or reads them in its own way, so they are sought in the text.
std::string extension_of_gcc_in(const clang::SourceManager& sources) {
  static const llvm::Regex extension(
      R"(GCC[ \t]+(optimize|target)|scalar_storage_order|[(,][ \t]*(__)?optimize(__)?[ \t]*\([ \t]*["0-9])"
      R"(|pragma[ \t]+pack[ \t]*\((push[ \t]*,)?[ \t]*[A-Z_][A-Za-z_0-9]*[ \t]*\))"
      R"(|"\.(preinit|init|fini)_array|_Atomic[ \t(]+(struct|union)[^*;(){]*[;){])");
  for (unsigned i = 0; i < sources.local_sloc_entry_size(); ++i) {
    const clang::SrcMgr::SLocEntry& entry = sources.getLocalSLocEntry(i);
    if (!entry.isFile() || isSystem(entry.getFile().getFileCharacteristic())) continue;
    const auto text = entry.getFile().getContentCache().getBufferDataIfLoaded();
    // The pattern is slow, and most files have none of its words.
    constexpr std::array words{"optimize", "GCC", "storage", "pack", "_array\"", "_Atomic"};
    if (text &&
        std::ranges::any_of(words, [&](const char* word) { return text->contains(word); }) &&
        extension.match(*text))
      return "a pragma or attribute that changes how gcc compiles " +
             llvm::sys::path::filename(entry.getFile().getName()).str();
  }
  return "";
}

}  // namespace

std::string choice_for_unit(clang::ASTContext& context, const FlagEffects& flags,
                            const OpenLines& lines) {
  const clang::SourceManager& sources = context.getSourceManager();
  std::vector<const clang::DeclContext*> scopes{context.getTranslationUnitDecl()};
  for (const clang::FunctionDecl* function : own_functions(context)) {
    scopes.push_back(function);
    if (replaces_builtin(*function))
      return "the program's own " + function->getNameAsString() +
             place_of(function->getLocation(), sources) + ", which the compiler also has";
  }
  for (std::size_t i = 0; i < scopes.size(); ++i) {
    for (const clang::Decl* declaration : scopes[i]->decls()) {
      if (sources.isInSystemHeader(declaration->getLocation())) continue;
      if (const auto* tag = llvm::dyn_cast<clang::TagDecl>(declaration)) scopes.push_back(tag);
      const std::string cause =
          has_open_layout(*declaration)
              ? "a struct whose layout the compiler may choose"
              : choice_in_constant(constant_of(*declaration), context, flags, lines);
      if (!cause.empty()) return cause + place_of(declaration->getLocation(), sources);
    }
  }
  return extension_of_gcc_in(sources);
}

}  // namespace aprkit::detail::symbolic
