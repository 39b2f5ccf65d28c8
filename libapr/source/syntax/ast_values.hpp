#pragma once

// What Clang knows of how values are laid out, and of constants.

#include <optional>

#include "source/syntax/records.hpp"

namespace clang {
class ASTContext;
class FieldDecl;
class QualType;
class Stmt;
}  // namespace clang

namespace aprkit::detail {

/// Each is as the member of `TypeRecord` or `NodeRecord` that it is named after.
std::optional<Scalar> scalar_of(const clang::QualType& type, const clang::ASTContext& context);
std::size_t size_of(const clang::QualType& type, const clang::ASTContext& context);
std::optional<long double> constant_of(const clang::Stmt& source, const clang::ASTContext& context);
Field place_of(const clang::FieldDecl& field, const clang::ASTContext& context);
std::optional<Field> field_of(const clang::Stmt& source, const clang::ASTContext& context);

}  // namespace aprkit::detail
