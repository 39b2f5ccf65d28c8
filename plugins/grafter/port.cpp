#include "port.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "alignment.hpp"
#include "scope.hpp"

namespace aprkit::grafter {
namespace {

std::vector<Lexeme> lexemes_within(SourceFile file, ByteRange range) {
  std::vector<Lexeme> lexemes = file.lexemes();
  std::erase_if(lexemes, [&](const Lexeme& each) { return !range.contains(each.range); });
  return lexemes;
}

/// The whole of its first `#define` in the file; else empty.
std::string_view definition_of_macro(SourceFile file, std::string_view name) {
  const std::string_view text = file.text();
  for (std::size_t at = text.find("define"); at != std::string_view::npos;
       at = text.find("define", at + 1)) {
    const std::size_t line = text.rfind('\n', at) + 1;
    const std::string_view rest =
        text.substr(std::min(text.find_first_not_of(" \t", at + 6), text.size()));
    if (text[text.find_first_not_of(" \t", line)] != '#' || !rest.starts_with(name) ||
        rest.find_first_of(" \t(\r\n") != name.size())
      continue;
    std::size_t end = text.find('\n', at);
    while (end != std::string_view::npos && text[text.find_last_not_of('\r', end - 1)] == '\\')
      end = text.find('\n', end + 1);
    return text.substr(line, end - line);
  }
  return {};
}

}  // namespace

std::string renamed(SourceFile file, std::span<const Lexeme> lexemes, const Renaming& renaming,
                    const std::function<std::string(std::size_t, std::string)>& adjust) {
  std::string text;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    if (i > 0)
      text += file.text().substr(lexemes[i - 1].range.end,
                                 lexemes[i].range.begin - lexemes[i - 1].range.end);
    const auto other = is_name(lexemes[i]) ? renaming.find(key_at(lexemes, i)) : renaming.end();
    std::string own = other != renaming.end() ? other->second.substr(is_member(lexemes, i) ? 1 : 0)
                                              : std::string(lexemes[i].text);
    text += adjust ? adjust(i, std::move(own)) : own;
  }
  return text;
}

std::size_t definition_start(Function function) {
  const Node body = function.body();
  std::vector<Lexeme> before = lexemes_within(body.file(), {0, body.range().begin});
  // Old-style declarations of parameters have `;` in them, so the search starts at the name.
  while (!before.empty() && before.back().text != function.name()) before.pop_back();
  std::size_t start = body.range().begin;
  for (; !before.empty(); before.pop_back()) {
    const Lexeme& last = before.back();
    const std::string_view text = body.file().text();
    const std::size_t line = text.rfind('\n', last.range.begin) + 1;
    if (last.text == ";" || last.text == "}" || !last.macro.empty() ||
        text[text.find_first_not_of(" \t", line)] == '#')
      break;
    start = last.range.begin;
  }
  return start;
}

void Port::bring_macro(SourceFile file, std::string_view name) {
  if (!brought_.emplace(name).second) return;
  const std::string_view definition = definition_of_macro(file, name);
  const bool is_there = file == host_.file() && !definition.empty() &&
                        definition.data() < host_.function().body().text().data();
  if (definition.empty() || is_there) return;
  macros_ += fmt::format("#ifndef {}\n{}\n#endif\n", name, definition);
  const auto begin = static_cast<std::size_t>(definition.data() - file.text().data());
  for (const Lexeme& lexeme : lexemes_within(file, {begin, begin + definition.size()})) {
    if (is_name(lexeme)) bring_macro(file, lexeme.text);
  }
}

/// Returns the name to call it by.
std::string Port::bring_function(Symbol callee, SourceFile user, int depth) {
  constexpr int deepest = 3;
  const std::string& name = callee.name();
  const auto definition = std::ranges::find_if(
      functions_, [&](Function each) { return each.name() == name && each.body().file() == user; });
  const bool is_copied = definition != functions_.end() && depth < deepest;
  std::string own = is_copied ? prefix_ + name : name;
  if (!brought_.insert("()" + own).second) return own;
  if (!is_copied) {
    definitions_ += fmt::format("extern __typeof__({}) {};\n", callee.type().name(), name);
    return own;
  }
  const Node body = definition->body();
  const std::vector<Lexeme> lexemes =
      lexemes_within(user, {definition_start(*definition), body.range().end});
  Renaming renaming{{name, own}};
  bring_for(body, lexemes, renaming, depth + 1);
  definitions_ += renamed(user, lexemes, renaming) + "\n";
  return own;
}

void Port::bring_for(Node code, std::span<const Lexeme> lexemes, Renaming& renaming, int depth) {
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    if (is_name(lexemes[i]) && !renaming.contains(key_at(lexemes, i)))
      bring_macro(code.file(), lexemes[i].text);
  }
  for (const Symbol symbol : outer_symbols(code)) {
    if (symbol.kind() != SymbolKind::function || renaming.contains(symbol.name()) ||
        symbol.name().starts_with("__builtin"))
      continue;
    // What is brought stands before the host's function, where that is not declared yet.
    const bool is_visible =
        host_.lookup(symbol.name()) && (depth == 0 || symbol.name() != host_.function().name());
    if (!is_visible) renaming[symbol.name()] = bring_function(symbol, code.file(), depth);
  }
}

}  // namespace aprkit::grafter
