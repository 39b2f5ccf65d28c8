#pragma once

#include <map>
#include <set>
#include <span>
#include <vector>

#include <aprkit/fragment.hpp>
#include <aprkit/program.hpp>
#include <aprkit/tests.hpp>

#include <aprkit/style.hpp>
#include "choices.hpp"
#include "ingredients.hpp"
#include "mismatches.hpp"

namespace aprkit::templates {

/// What the templates draw on from one file.
struct Source {
  Source(Program program, const Ingredients& all, SourceFile source_file,
         std::span<const Test> failing);

  /// The functions' constants, each spelling once, with weights that fall with the distance.
  [[nodiscard]] std::vector<std::pair<Node, double>> constants_near(Node statement) const;

  /// Those of `statements` that lie nearest, in their order. A long file has too many to try all.
  [[nodiscard]] std::span<const Fragment> statements_near(Node statement) const;

  [[nodiscard]] bool is_in_function(ByteRange range) const;

  /// More than 1 for code with a message that a failing test speaks of, and never got to.
  [[nodiscard]] double interest_of(Node node) const;

  /// Those of the whole program.
  const Ingredients& ingredients;
  SourceFile file;
  std::vector<Lexeme> lexemes;
  std::set<std::string_view> names;
  Style style;
  std::vector<Function> functions;
  /// Statements short enough to copy.
  std::vector<Fragment> statements;
  /// Its numbers and the macros that name one, the commonest first; likewise its characters.
  std::vector<Choice> numbers;
  std::vector<Choice> characters;
  /// The macros for a number that a C file defines and never uses, as when a check has been lost.
  std::vector<std::string_view> unused_limits;
  /// Every use of a number, character, enumerator or macro with a constant value.
  std::vector<Node> constants;
  /// For each function and position, the arguments that the file's calls give it.
  std::map<std::pair<std::string_view, std::size_t>, std::set<std::string_view>> arguments;
  /// Where the strings stand that `interest_of` looks for, in order.
  std::vector<std::size_t> missed_messages;
  /// A few of the numbers that failing tests read or expect.
  std::vector<std::int64_t> test_numbers;
  /// What the logs of the first failing test commands report.
  std::vector<Mismatch> mismatches;
  /// A short line that a failing test expects, and that no string of the file has. Often empty.
  std::string missing_answer;
  /// A sanitizer has reported that a block of the heap is too small.
  bool overflows_heap = false;

private:
  void take_in(Node node, std::span<const Test> failing);
};

}  // namespace aprkit::templates
