#include "words.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace aprkit::templates {
namespace {

bool is_word_character(char character) {
  return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

bool is_keyword(std::string_view word) {
  static const std::set<std::string_view> keywords{
      "break",  "case",   "char",   "const",  "continue", "default", "do",       "double", "else",
      "enum",   "float",  "for",    "goto",   "if",       "int",     "long",     "return", "short",
      "signed", "sizeof", "static", "struct", "switch",   "union",   "unsigned", "void",   "while"};
  return keywords.contains(word);
}

/// Past the literal or comment that begins at `at`; `at` itself if none does.
std::size_t past_literal(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("/*")) return std::min(text.find("*/", at + 2), text.size() - 2) + 2;
  if (rest.starts_with("//")) return std::min(text.find('\n', at), text.size());
  if (rest.front() != '"' && rest.front() != '\'') return at;
  for (++at; at < text.size() && text[at] != rest.front();) at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

/// Calls `visit` with each identifier, and how many square brackets are open around it.
template <class Visit>
void for_each_identifier(std::string_view text, Visit visit) {
  int depth = 0;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = past_literal(text, at);
    if (end == at) {
      while (end < text.size() && is_word_character(text[end])) ++end;
      const std::string_view word = text.substr(at, end - at);
      if (is_identifier(word) && !is_keyword(word)) visit(word, depth);
      depth += static_cast<int>(text[at] == '[') - static_cast<int>(text[at] == ']');
    }
    at = std::max(end, at + 1);
  }
}

}  // namespace

bool is_identifier(std::string_view text) {
  return !text.empty() && std::isdigit(static_cast<unsigned char>(text.front())) == 0 &&
         std::ranges::all_of(text, is_word_character);
}

Words words_in(std::string_view text) {
  Words words;
  for_each_identifier(text, [&](std::string_view word, int /*depth*/) { words.push_back(word); });
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

Words own_words(Node statement) {
  std::size_t end = statement.range().end;
  for (const Node child : statement.children()) {
    if (child.is_site()) end = std::min(end, child.range().begin);
  }
  return words_in(statement.text().substr(0, end - statement.range().begin));
}

std::string_view last_name_in(std::string_view text) {
  std::string_view last;
  for_each_identifier(text.substr(0, text.starts_with('(') ? text.size() : text.find('(')),
                      [&](std::string_view word, int depth) { last = depth == 0 ? word : last; });
  return last;
}

double likeness_of_names(std::string_view left, std::string_view right) {
  const auto start = std::ranges::mismatch(left, right).in1 - left.begin();
  const auto end =
      std::ranges::mismatch(left.rbegin(), left.rend(), right.rbegin(), right.rend()).in1 -
      left.rbegin();
  const auto [shorter, longer] = std::minmax({std::ssize(left), std::ssize(right)});
  return longer == 0
             ? 0
             : static_cast<double>(std::min(start + end, shorter)) / static_cast<double>(longer);
}

}  // namespace aprkit::templates
