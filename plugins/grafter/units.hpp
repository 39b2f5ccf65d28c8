#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <aprkit/program.hpp>

namespace aprkit::grafter {

/// A function's body, or a compound statement, that may have a clone.
struct Unit {
  Node node;
  std::vector<Lexeme> lexemes;
  /// For each lexeme, what is left of it once names, literals and the words of types are alike.
  std::vector<std::string_view> shape;

  [[nodiscard]] bool is_function() const { return !node.parent(); }
  /// "parse.c:12 in parse", or for a function "parse at parse.c:10".
  [[nodiscard]] std::string describe() const;
};

/// Those with at least so many lexemes, and at most 1,500.
std::vector<Unit> units_in(std::span<const Function> functions, std::size_t least_lexemes);

/// A word that is no keyword.
bool is_name(const Lexeme& lexeme);
/// Whether the name at `position` follows `.` or `->`.
bool is_member(std::span<const Lexeme> lexemes, std::size_t position);

}  // namespace aprkit::grafter
