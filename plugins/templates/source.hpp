#pragma once

#include <vector>

#include <aprkit/fragment.hpp>
#include <aprkit/program.hpp>

#include "agenda.hpp"
#include "style.hpp"

namespace aprkit::templates {

/// What the templates draw on from one file.
struct Source {
  Source(Program program, SourceFile source_file);

  SourceFile file;
  std::vector<Lexeme> lexemes;
  Style style;
  std::vector<Function> functions;
  /// Statements short enough to copy.
  std::vector<Fragment> statements;
  /// Its numbers and the macros that name one, the commonest first; likewise its characters.
  std::vector<Choice> numbers;
  std::vector<Choice> characters;
};

}  // namespace aprkit::templates
