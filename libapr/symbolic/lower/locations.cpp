#include "symbolic/lower/locations.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

namespace aprkit::detail::symbolic {
namespace {

using llvm::dyn_cast;

/// The array or struct that an lvalue is a part of. Null if it is none, or lies behind a pointer.
const clang::Expr* whole_of(const clang::Expr* lvalue) {
  if (const auto* member = dyn_cast<clang::MemberExpr>(lvalue))
    return member->isArrow() ? nullptr : member->getBase()->IgnoreParenImpCasts();
  const auto* element = dyn_cast<clang::ArraySubscriptExpr>(lvalue);
  const clang::Expr* base =
      element != nullptr ? element->getBase()->IgnoreParenImpCasts() : nullptr;
  return base != nullptr && base->getType()->isArrayType() ? base : nullptr;
}

/// The `p` of `p->member`, `p[index]` or `*p`, if it is a parameter.
const clang::VarDecl* parameter_behind(const clang::Expr* lvalue) {
  const clang::Expr* pointer = nullptr;
  if (const auto* member = dyn_cast<clang::MemberExpr>(lvalue)) pointer = member->getBase();
  if (const auto* element = dyn_cast<clang::ArraySubscriptExpr>(lvalue))
    pointer = element->getBase();
  if (const auto* unary = dyn_cast<clang::UnaryOperator>(lvalue);
      unary != nullptr && unary->getOpcode() == clang::UO_Deref)
    pointer = unary->getSubExpr();
  const auto* name = pointer != nullptr && pointer->getType()->isPointerType()
                         ? dyn_cast<clang::DeclRefExpr>(pointer->IgnoreParenImpCasts())
                         : nullptr;
  return name != nullptr ? dyn_cast<clang::ParmVarDecl>(name->getDecl()) : nullptr;
}

Location::Member extent_of(const clang::FieldDecl& member) {
  const clang::ASTContext& context = member.getASTContext();
  const std::uint64_t start = context.getFieldOffset(&member);
  const bool is_last_array =
      member.getType()->isArrayType() && member.getNextDeclInContext() == nullptr;
  return {start, is_last_array ? UINT64_MAX : start + context.getTypeSize(member.getType()),
          context.getBaseElementType(member.getType())->isPointerType()};
}

}  // namespace

Location location_of(const clang::Expr* lvalue) {
  Location location;
  lvalue = lvalue->IgnoreParenImpCasts();
  bool is_one_member = lvalue->getType()->isScalarType();
  for (const clang::Expr* part = lvalue; part != nullptr; part = whole_of(part)) {
    if (const auto* name = dyn_cast<clang::DeclRefExpr>(part)) {
      if (const auto* variable = dyn_cast<clang::VarDecl>(name->getDecl()))
        location.variable = variable->getCanonicalDecl();
    }
    location.parameter = parameter_behind(part);
    const auto* access = dyn_cast<clang::MemberExpr>(part);
    const auto* member =
        access != nullptr ? dyn_cast<clang::FieldDecl>(access->getMemberDecl()) : nullptr;
    if (member == nullptr) continue;
    is_one_member = is_one_member && !member->getParent()->isUnion();
    if (!location.member) location.member = extent_of(*member);
  }
  if (!is_one_member) location.member.reset();
  return location;
}

bool are_distinct_members(const Location& left, const Location& right) {
  return left.member && right.member &&
         (left.member->is_pointer != right.member->is_pointer ||
          left.member->end <= right.member->start || right.member->end <= left.member->start);
}

}  // namespace aprkit::detail::symbolic
