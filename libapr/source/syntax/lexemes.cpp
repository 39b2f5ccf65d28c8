#include <algorithm>
#include <array>

#include <aprkit/program.hpp>

#include "source/syntax/records.hpp"

namespace aprkit {
namespace {

using detail::Token;

Lexeme::Kind kind_of(const Token& token) {
  if (token.kind == Token::Kind::word) return Lexeme::Kind::word;
  if (token.kind == Token::Kind::symbol) return Lexeme::Kind::punctuation;
  if (token.text.starts_with('"')) return Lexeme::Kind::string;
  return token.text.starts_with('\'') ? Lexeme::Kind::character : Lexeme::Kind::number;
}

/// Whether two pieces with nothing between them are one token, as `<` and `=` or `1e-` and `9` are.
bool joins(const Lexeme& last, const Token& next, std::string_view both) {
  constexpr std::array operators = {
      "<=", ">=", "==", "!=", "&&", "||", "++", "--", "->",  "<<",  ">>",
      "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "##"};
  if (last.kind != Lexeme::Kind::number)
    return std::ranges::find(operators, both) != operators.end();
  const bool is_sign = next == "+" || next == "-";
  return is_sign ? last.text.ends_with('e') || last.text.ends_with('E')
                 : last.text.ends_with('+') || last.text.ends_with('-');
}

void append(std::string_view text, const Token& token, std::size_t offset, std::string_view macro,
            std::vector<Lexeme>& lexemes) {
  const ByteRange range{offset + token.begin, offset + token.end()};
  if (!lexemes.empty() && lexemes.back().range.end == range.begin) {
    Lexeme& last = lexemes.back();
    const std::string_view both = text.substr(last.range.begin, range.end - last.range.begin);
    if (joins(last, token, both)) {
      last.range.end = range.end;
      last.text = both;
      return;
    }
  }
  lexemes.push_back({kind_of(token), range, token.text, macro});
}

}  // namespace

std::vector<Lexeme> SourceFile::lexemes() const {
  return detail::lexemes_of(text(), record().tokens);
}

std::vector<Lexeme> detail::lexemes_of(std::string_view text, const Tokens& tokens) {
  std::vector<Lexeme> result;
  for (const Token& token : tokens.list) {
    if (token.kind != Token::Kind::directive) {
      append(text, token, 0, {}, result);
    } else if (token.directive_name() == "define") {
      const std::vector<Token> parts = detail::tokenize(token.text.substr(1)).list;
      for (std::size_t i = 2; i < parts.size(); ++i)
        append(text, parts[i], token.begin + 1, parts[1].text, result);
    }
  }
  return result;
}

}  // namespace aprkit
