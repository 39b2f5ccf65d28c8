#include "units.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <aprkit/nodes.hpp>

namespace aprkit::grafter {
namespace {

constexpr std::array keywords{"break",  "case",   "continue", "default", "do",     "else",
                              "enum",   "for",    "goto",     "if",      "return", "sizeof",
                              "static", "struct", "switch",   "union",   "while",  "const"};
constexpr std::array type_words{"_Bool", "char",  "double", "float",    "int",
                                "long",  "short", "signed", "unsigned", "void"};

std::string_view shape_of(const Lexeme& lexeme) {
  if (lexeme.kind == Lexeme::Kind::punctuation || std::ranges::count(keywords, lexeme.text) > 0)
    return lexeme.text;
  return "operand";
}

/// Whether a `case` within it belongs to a `switch` around it.
bool has_outer_case(Node node) {
  return node.kind() == NodeKind::case_label ||
         (node.kind() != NodeKind::switch_statement &&
          std::ranges::any_of(node.children(), has_outer_case));
}

bool can_be_unit(Node node) {
  const NodeKind kind = node.kind();
  const bool is_compound = is_loop(node) || kind == NodeKind::block ||
                           kind == NodeKind::if_statement || kind == NodeKind::switch_statement;
  return is_compound && node.is_site() && !has_outer_case(node) &&
         (node.parent() || node.text().starts_with('{'));
}

}  // namespace

bool is_name(const Lexeme& lexeme) {
  return lexeme.kind == Lexeme::Kind::word && std::ranges::count(keywords, lexeme.text) == 0 &&
         std::ranges::count(type_words, lexeme.text) == 0;
}

bool is_member(std::span<const Lexeme> lexemes, std::size_t position) {
  return position > 0 && (lexemes[position - 1].text == "." || lexemes[position - 1].text == "->");
}

std::string Unit::describe() const {
  const std::string place = node.file().path() + ":" + std::to_string(node.line());
  return is_function() ? node.function().name() + " at " + place
                       : place + " in " + node.function().name();
}

std::vector<Unit> units_in(std::span<const Function> functions, std::size_t least_lexemes) {
  constexpr std::size_t most_lexemes = 1500;
  std::map<const void*, std::vector<Lexeme>> files;
  std::vector<Unit> units;
  for (const Function function : functions) {
    const SourceFile file = function.body().file();
    const auto [all, is_new] = files.try_emplace(&file.record());
    if (is_new) all->second = file.lexemes();
    const auto from = [&](std::size_t offset) {
      return std::ranges::lower_bound(all->second, offset, {},
                                      [](const Lexeme& each) { return each.range.begin; });
    };
    for (const Node node : function.body().subtree()) {
      const auto size = static_cast<std::size_t>(from(node.range().end) - from(node.range().begin));
      if (size < least_lexemes || size > most_lexemes || !can_be_unit(node)) continue;
      Unit& unit =
          units.emplace_back(Unit{node, {from(node.range().begin), from(node.range().end)}, {}});
      std::ranges::transform(unit.lexemes, std::back_inserter(unit.shape), shape_of);
    }
  }
  return units;
}

}  // namespace aprkit::grafter
