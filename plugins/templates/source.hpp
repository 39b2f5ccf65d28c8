#pragma once

#include <span>
#include <vector>

#include <aprkit/fragment.hpp>
#include <aprkit/program.hpp>
#include <aprkit/tests.hpp>

#include "choices.hpp"
#include "style.hpp"

namespace aprkit::templates {

/// What the templates draw on from one file.
struct Source {
  Source(Program program, SourceFile source_file, std::span<const Test> failing);

  /// The functions' constants, each spelling once, with weights that fall with the distance.
  [[nodiscard]] std::vector<std::pair<Node, double>> constants_near(Node statement) const;

  [[nodiscard]] bool is_in_function(ByteRange range) const;

  SourceFile file;
  std::vector<Lexeme> lexemes;
  Style style;
  std::vector<Function> functions;
  /// Statements short enough to copy.
  std::vector<Fragment> statements;
  /// Its numbers and the macros that name one, the commonest first; likewise its characters.
  std::vector<Choice> numbers;
  std::vector<Choice> characters;
  /// Every use of a number, character, enumerator or macro with a constant value.
  std::vector<Node> constants;
  /// A few of the numbers that failing tests read or expect.
  std::vector<std::int64_t> test_numbers;
};

}  // namespace aprkit::templates
