#include "source.hpp"

#include <algorithm>
#include <map>
#include <string>

namespace aprkit::templates {
namespace {

constexpr std::size_t longest_statement = 300;
constexpr std::size_t most_constants = 10;

std::vector<Choice> commonest(const std::map<std::string_view, double>& counts) {
  std::vector<Choice> choices;
  choices.reserve(counts.size());
  for (const auto& [text, count] : counts)
    choices.push_back({std::string(text), count / (count + 1)});
  choices = *make_choices(std::move(choices));
  choices.resize(std::min(choices.size(), most_constants));
  return choices;
}

}  // namespace

Source::Source(Program program, SourceFile source_file)
    : file(source_file), lexemes(file.lexemes()), style(file, lexemes) {
  for (const Function function : program.functions()) {
    if (function.body().file() != file) continue;
    functions.push_back(function);
    for (const Node node : function.body().subtree()) {
      if (!node.is_site() || node.text().size() > longest_statement) continue;
      if (auto fragment = Fragment::from(node)) statements.push_back(std::move(*fragment));
    }
  }
  std::map<std::string_view, double> number_counts;
  std::map<std::string_view, double> character_counts;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    const Lexeme& lexeme = lexemes[i];
    const bool is_whole_body = !lexeme.macro.empty() &&
                               (i == 0 || lexemes[i - 1].macro != lexeme.macro) &&
                               (i + 1 == lexemes.size() || lexemes[i + 1].macro != lexeme.macro);
    const std::string_view text = is_whole_body ? lexeme.macro : lexeme.text;
    if (lexeme.kind == Lexeme::Kind::number && text != "0" && text != "1") ++number_counts[text];
    if (lexeme.kind == Lexeme::Kind::character) ++character_counts[text];
  }
  numbers = commonest(number_counts);
  characters = commonest(character_counts);
}

}  // namespace aprkit::templates
