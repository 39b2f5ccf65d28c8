#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include <aprkit/edit.hpp>

namespace aprkit::templates {

/// Expression text, and how tightly its outermost operator binds: higher is tighter.
struct Phrase {
  std::string text;
  int precedence;
};

inline constexpr int assignment_precedence = 2;
inline constexpr int unary_precedence = 14;
inline constexpr int primary_precedence = 15;

int precedence_of(std::string_view binary_operator);
Phrase phrase_of(Node expression);
/// A name, literal or element; or a negative number.
Phrase atom(std::string text);
/// In parentheses if it binds less tightly than `precedence`.
std::string at_least(const Phrase& phrase, int precedence);

/// Puts `phrase` for an expression, with parentheses only if its place needs them.
Edit replace_expression(Node expression, const Phrase& phrase);
/// Replaces bytes, with a space where the new text would fuse with a neighbouring token.
Edit replace_bytes(SourceFile file, ByteRange range, std::string text);

/// Writes new code with the spacing that a file mostly has.
class Style {
public:
  Style(SourceFile file, std::span<const Lexeme> lexemes);

  /// The operator with its usual spaces.
  [[nodiscard]] std::string spaced(std::string_view binary_operator) const;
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

}  // namespace aprkit::templates
