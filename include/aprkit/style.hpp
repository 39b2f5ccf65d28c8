#pragma once

// Writing new expressions as the file's author would.

#include <map>
#include <span>
#include <string>
#include <string_view>

#include <aprkit/edit.hpp>
#include <aprkit/export.hpp>
#include <aprkit/terms.hpp>

namespace aprkit {

APRKIT_API Phrase phrase_of(Node expression);
/// A name, literal or element; or a negative number.
APRKIT_API Phrase atom(std::string text);

/// Puts `phrase` for an expression, with parentheses only if its place needs them.
APRKIT_API Edit replace_expression(Node expression, const Phrase& phrase);
/// Replaces bytes, with a space where the new text would fuse with a neighbouring token.
APRKIT_API Edit replace_bytes(SourceFile file, ByteRange range, std::string text);

/// Writes new code with the spacing that a file mostly has.
class APRKIT_API Style {
public:
  Style(SourceFile file, std::span<const Lexeme> lexemes);

  /// The operator with its usual spaces.
  [[nodiscard]] std::string spaced(std::string_view binary_operator) const;
  [[nodiscard]] Terms::Spacing spacing() const {
    return [this](std::string_view name) { return spaced(name); };
  }
  [[nodiscard]] Phrase binary(const Phrase& left, std::string_view name, const Phrase& right) const;
  /// `if (condition) statement`, on one line or two.
  [[nodiscard]] std::string guarded(std::string_view condition, std::string_view statement) const;

private:
  /// By precedence, with 0 for all operators: uses with spaces, less those without.
  std::map<int, int> spacing_;
  std::string if_opening_;
  /// Empty if bodies share the line of their `if`.
  std::string indentation_;
};

}  // namespace aprkit
