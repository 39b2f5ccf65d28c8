#include "symbolic/lower/call_choices.hpp"

#include <clang/AST/Attr.h>

#include "symbolic/lower/locations.hpp"
#include "symbolic/lower/syntax_walk.hpp"

namespace aprkit::detail::symbolic {
namespace {

bool points_to_padding(const clang::Expr* argument, const clang::ASTContext& context) {
  const clang::Type* target =
      argument->IgnoreParenCasts()->getType()->getPointeeOrArrayElementType();
  return target->isRecordType() && !target->isIncompleteType() &&
         !context.hasUniqueObjectRepresentations(clang::QualType(target, 0));
}

/// Clang leaves only an address of such an array, so the engine cannot hold a pointer to it.
bool is_array_in_static_struct(const clang::Expr* argument) {
  argument = argument->IgnoreParenCasts();
  const clang::VarDecl* variable = location_of(argument).variable;
  return llvm::isa<clang::MemberExpr>(argument) && argument->getType()->isArrayType() &&
         variable != nullptr && variable->hasGlobalStorage();
}

bool is_read_of_memory(const clang::Expr& expression) {
  const auto* read = llvm::dyn_cast<clang::ImplicitCastExpr>(&expression);
  if (read == nullptr || read->getCastKind() != clang::CK_LValueToRValue) return false;
  const clang::VarDecl* variable = location_of(read).variable;
  return variable == nullptr || (variable->hasGlobalStorage() &&
                                 !variable->getType().isConstant(variable->getASTContext()));
}

bool reads_memory(const clang::FunctionDecl& function) {
  bool reads = false;
  for_each_expression(function.getBody(),
                      [&](const clang::Expr& each) { reads = reads || is_read_of_memory(each); });
  return reads;
}

}  // namespace

const char* choice_in_call(const clang::CallExpr& call, const clang::ASTContext& context,
                           const FlagEffects& flags) {
  const clang::FunctionDecl* callee = call.getDirectCallee();
  if (callee == nullptr) return nullptr;
  if (callee->hasAttr<clang::ConstAttr>() && reads_memory(*callee))
    return "a const function that reads memory";
  if (callee->hasBody() && !context.getSourceManager().isInSystemHeader(callee->getLocation()))
    return nullptr;
  const llvm::StringRef name = callee->getName();
  for (const clang::Expr* argument : call.arguments()) {
    if (name == "memcmp" && points_to_padding(argument, context))
      return "memcmp of a struct that has padding";
  }
  const bool writes_text = llvm::is_contained(
      {"strcpy", "strncpy", "strcat", "strncat", "sprintf", "snprintf", "fgets"}, name);
  return flags.is_fortified && writes_text && call.getNumArgs() > 0 &&
                 is_array_in_static_struct(call.getArg(0))
             ? "what _FORTIFY_SOURCE checks of an array in a static struct"
             : nullptr;
}

}  // namespace aprkit::detail::symbolic
