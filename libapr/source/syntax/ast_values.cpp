#include "source/syntax/ast_values.hpp"

#include <bit>
#include <cstring>

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

#include "source/syntax/llvm_versions.hpp"

namespace aprkit::detail {
namespace {

std::optional<long double> real_value(const clang::FloatingLiteral& literal) {
  const clang::QualType type = literal.getType();
  if (type->isSpecificBuiltinType(clang::BuiltinType::LongDouble)) {
    // The program is built for the machine that aprkit runs on, so the formats are the same.
    const llvm::APInt bits = literal.getValue().bitcastToAPInt();
    long double value = 0;
    if (bits.getNumWords() * sizeof(std::uint64_t) != sizeof value) return std::nullopt;
    std::memcpy(&value, bits.getRawData(), sizeof value);
    return value;
  }
  return literal.getValueAsApproximateDouble();
}

}  // namespace

std::size_t size_of(const clang::QualType& type, const clang::ASTContext& context) {
  if (type->isIncompleteType() || type->isFunctionType() || type->isPlaceholderType() ||
      type->isDependentType() || type->containsErrors() || !type->isConstantSizeType()) {
    return 0;
  }
  return static_cast<std::size_t>(context.getTypeSizeInChars(type).getQuantity());
}

std::optional<Scalar> scalar_of(const clang::QualType& type, const clang::ASTContext& context) {
  using clang::BuiltinType;
  if (type->isPointerType()) return Scalar::pointer;
  if (type->isBooleanType()) return Scalar::boolean;
  if (type->isSpecificBuiltinType(BuiltinType::Float)) return Scalar::float32;
  if (type->isSpecificBuiltinType(BuiltinType::Double)) return Scalar::float64;
  if (type->isSpecificBuiltinType(BuiltinType::LongDouble)) return Scalar::extended;
  const std::size_t size =
      type->isIntegerType() && !type->isBitIntType() ? size_of(type, context) : 0;
  if (size == 0 || size > 8) return std::nullopt;
  const int is_unsigned = type->isSignedIntegerOrEnumerationType() ? 0 : 1;
  return static_cast<Scalar>(1 + (2 * std::countr_zero(size)) + is_unsigned);
}

std::optional<long double> constant_of(const clang::Stmt& source,
                                       const clang::ASTContext& context) {
  using namespace clang;
  if (const auto* real = llvm::dyn_cast<FloatingLiteral>(&source)) return real_value(*real);
  const auto* reference = llvm::dyn_cast<DeclRefExpr>(&source);
  const bool is_leaf =
      reference != nullptr
          ? llvm::isa<EnumConstantDecl>(reference->getDecl())
          : llvm::isa<IntegerLiteral, CharacterLiteral, UnaryExprOrTypeTraitExpr, OffsetOfExpr>(
                source);
  if (!is_leaf) return std::nullopt;
  const auto& expression = llvm::cast<Expr>(source);
  Expr::EvalResult result;
  if (expression.isValueDependent() || !expression.EvaluateAsInt(result, context))
    return std::nullopt;
  const llvm::APSInt& value = result.Val.getInt();
  if (value.getBitWidth() > 64) return std::nullopt;
  return value.isSigned() ? static_cast<long double>(value.getSExtValue())
                          : static_cast<long double>(value.getZExtValue());
}

Field place_of(const clang::FieldDecl& field, const clang::ASTContext& context) {
  return {context.getFieldOffset(&field), field.isBitField() ? width_of_bit_field(field) : 0};
}

std::optional<Field> field_of(const clang::Stmt& source, const clang::ASTContext& context) {
  const auto* member = llvm::dyn_cast<clang::MemberExpr>(&source);
  const auto* field =
      member != nullptr ? llvm::dyn_cast<clang::FieldDecl>(member->getMemberDecl()) : nullptr;
  if (field == nullptr || field->isInvalidDecl() || field->getParent()->isInvalidDecl())
    return std::nullopt;
  return place_of(*field, context);
}

}  // namespace aprkit::detail
