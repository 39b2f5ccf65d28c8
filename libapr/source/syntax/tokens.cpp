#include "source/syntax/tokens.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

bool is_digit(char character) { return character >= '0' && character <= '9'; }

bool is_word_character(char character) {
  const auto lower = static_cast<unsigned char>(character) | 0x20U;
  return (lower >= 'a' && lower <= 'z') || is_digit(character) || character == '_' ||
         character == '$' || static_cast<unsigned char>(character) >= 0x80;
}

class Lexer {
public:
  explicit Lexer(std::string_view text)
      : text_(text), position_(text.size() - without_byte_order_mark(text).size()) {}

  Tokens run() {
    bool starts_line = true;
    while (!done()) {
      if (skip_continuation() || skip_comment()) continue;
      const char character = text_[position_];
      if (white_space.find(character) != std::string_view::npos) {
        starts_line = starts_line || character == '\n';
        ++position_;
        continue;
      }
      const std::size_t begin = position_;
      const Token::Kind kind = starts_line && character == '#' ? scan_directive() : scan_token();
      result_.list.push_back({kind, begin, text_.substr(begin, position_ - begin)});
      starts_line = false;
    }
    return std::move(result_);
  }

private:
  [[nodiscard]] bool done() const { return position_ >= text_.size(); }
  [[nodiscard]] bool at(std::string_view prefix) const {
    return text_.substr(position_).starts_with(prefix);
  }
  [[nodiscard]] bool at_line_end() const { return done() || at("\n") || at("\r\n"); }

  bool skip_continuation() {
    if (!at("\\\n") && !at("\\\r\n")) return false;
    position_ = text_.find('\n', position_) + 1;
    return true;
  }

  bool skip_comment() {
    if (at("/*")) {
      const std::size_t close = text_.find("*/", position_ + 2);
      result_.ends_open = close == std::string_view::npos;
      position_ = result_.ends_open ? text_.size() : close + 2;
      return true;
    }
    if (!at("//")) return false;
    while (!at_line_end()) {
      if (!skip_continuation()) ++position_;
    }
    result_.ends_open = done();
    return true;
  }

  /// An unclosed literal ends with its line, as prose under `#if 0` needs.
  void skip_quoted() {
    const char quote = text_[position_++];
    while (!at_line_end()) {
      if (skip_continuation()) continue;
      const char character = text_[position_++];
      if (character == quote) return;
      if (character == '\\' && !done()) ++position_;
    }
  }

  Token::Kind scan_directive() {
    while (!at_line_end()) {
      if (!skip_continuation() && !skip_comment()) scan_token();
    }
    result_.ends_open = done();
    return Token::Kind::directive;
  }

  Token::Kind scan_token() {
    const char first = text_[position_];
    if (first == '"' || first == '\'') {
      skip_quoted();
      return Token::Kind::literal;
    }
    ++position_;
    if (!is_word_character(first)) return Token::Kind::symbol;
    while (!done() && (is_word_character(text_[position_]) || (is_digit(first) && at(".")))) {
      ++position_;
    }
    return is_digit(first) ? Token::Kind::literal : Token::Kind::word;
  }

  std::string_view text_;
  std::size_t position_;
  Tokens result_;
};

}  // namespace

std::string_view Token::directive_name() const {
  if (kind != Kind::directive) return {};
  const std::string_view rest = trim(text.substr(1));
  return {rest.begin(), std::ranges::find_if_not(rest, is_word_character)};
}

std::span<const Token> Tokens::within(std::size_t begin, std::size_t end) const {
  return {std::ranges::lower_bound(list, begin, {}, &Token::begin),
          std::ranges::lower_bound(list, end, {}, &Token::begin)};
}

const Token* Tokens::before(std::size_t offset) const {
  const auto earlier = within(0, offset);
  return earlier.empty() ? nullptr : &earlier.back();
}

const Token* Tokens::from(std::size_t offset) const {
  const auto later = within(offset, std::string_view::npos);
  return later.empty() ? nullptr : &later.front();
}

Tokens tokenize(std::string_view text) { return Lexer(text).run(); }

bool conditionals_balance(std::span<const Token> tokens) {
  int depth = 0;
  for (const Token& token : tokens) {
    const std::string_view name = token.directive_name();
    if (name.starts_with("if")) ++depth;
    if (name.starts_with("el") && depth == 0) return false;
    if (name == "endif" && --depth < 0) return false;
  }
  return depth == 0;
}

}  // namespace aprkit::detail
