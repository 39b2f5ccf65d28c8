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
    const auto* access = dyn_cast<clang::MemberExpr>(part);
    const auto* member =
        access != nullptr ? dyn_cast<clang::FieldDecl>(access->getMemberDecl()) : nullptr;
    if (member == nullptr) continue;
    is_one_member = is_one_member && !member->getParent()->isUnion();
    if (location.member == nullptr) location.member = member;
  }
  if (!is_one_member) location.member = nullptr;
  return location;
}

bool are_distinct_members(const Location& left, const Location& right) {
  if (left.member == nullptr || right.member == nullptr || left.member == right.member)
    return false;
  if (left.member->getParent() == right.member->getParent()) return true;
  const clang::QualType first = left.member->getType();
  const clang::QualType second = right.member->getType();
  if (!first->isScalarType() || !second->isScalarType()) return false;
  const clang::ASTContext& context = left.member->getASTContext();
  const std::uint64_t first_start = context.getFieldOffset(left.member);
  const std::uint64_t second_start = context.getFieldOffset(right.member);
  return first->isPointerType() != second->isPointerType() ||
         first_start + context.getTypeSize(first) <= second_start ||
         second_start + context.getTypeSize(second) <= first_start;
}

}  // namespace aprkit::detail::symbolic
