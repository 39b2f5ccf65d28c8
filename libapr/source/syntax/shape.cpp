#include "source/syntax/shape.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "source/syntax/tokens.hpp"

namespace aprkit::detail {
namespace {

bool is_one_of(const Token& token, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, token.text) != words.end();
}

bool starts_statement(const Token& token) {
  return is_one_of(token, {"if", "for", "while", "do", "switch", "return", "break", "continue",
                           "goto", "case", "default"});
}

/// Recursive descent over statements; expressions are only skipped. Each method returns false
/// for text that is not what it reads.
class ShapeParser {
public:
  explicit ShapeParser(const Tokens& tokens) {
    for (const Token& token : tokens.list) {
      const std::string_view name = token.directive_name();
      if (token.kind != Token::Kind::directive) {
        tokens_.push_back(token);
      } else if (!name.starts_with("if") && !name.starts_with("el") && name != "endif" &&
                 name != "pragma") {
        shape_.has_lasting_directive = true;
      }
    }
  }

  std::optional<Shape> run() {
    for (; !done(); ++shape_.statements) {
      if (!statement()) return std::nullopt;
    }
    return std::move(shape_);
  }

private:
  static constexpr int deepest = 2000;

  [[nodiscard]] bool done() const { return next_ >= tokens_.size(); }
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    static const Token end{Token::Kind::symbol, 0, ""};
    return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : end;
  }
  bool accept(std::string_view text) {
    if (peek() != text) return false;
    ++next_;
    return true;
  }

  bool group() {
    std::string closers;
    do {
      if (done()) return false;
      const Token& token = tokens_[next_++];
      if (const auto kind = std::string_view("([{").find(token.text[0]); kind < 3) {
        closers += ")]}"[kind];
      } else if (is_one_of(token, {")", "]", "}"})) {
        if (!closers.ends_with(token.text)) return false;
        closers.pop_back();
      }
    } while (!closers.empty());
    return true;
  }

  bool header() { return peek() == "(" && group(); }

  bool skip_past(std::string_view last) {
    while (!accept(last)) {
      if (done() || is_one_of(peek(), {")", "]", "}", "else"}) || !group()) return false;
    }
    return true;
  }

  bool statement() {
    if (++depth_ > deepest) return false;
    const bool whole = labelled_statement();
    --depth_;
    return whole;
  }

  bool labelled_statement() {
    while (true) {
      if (accept("case") || accept("default")) {
        shape_.has_outer_case = shape_.has_outer_case || switches_ == 0;
        if (!skip_past(":")) return false;
      } else if (peek().kind == Token::Kind::word && peek(1) == ":") {
        shape_.has_label = true;
        shape_.labels.emplace(peek().text);
        next_ += 2;
      } else {
        return bare_statement();
      }
    }
  }

  bool bare_statement() {
    shape_.takes_else = false;
    if (accept("{")) return block();
    if (accept("if")) return if_rest();
    if (accept("while") || accept("for")) return header() && statement();
    if (accept("do")) return statement() && accept("while") && header() && bare_statement_end();
    if (accept("switch")) {
      ++switches_;
      const bool whole = header() && statement();
      --switches_;
      return whole;
    }
    if (peek() == "goto" && peek(1).kind == Token::Kind::word) shape_.labels.emplace(peek(1).text);
    if (starts_statement(peek())) return skip_past(";");
    if (accept_loop_macro()) return statement();
    if (blocks_ == 0 && at_declaration()) shape_.declares = true;
    return skip_past(";");
  }

  bool bare_statement_end() {
    shape_.takes_else = false;
    return accept(";");
  }

  bool block() {
    ++blocks_;
    while (!accept("}")) {
      if (done() || !statement()) return false;
    }
    --blocks_;
    shape_.takes_else = false;
    return true;
  }

  bool if_rest() {
    if (!header() || !statement()) return false;
    if (accept("else")) return statement();
    shape_.takes_else = true;
    return true;
  }

  bool accept_loop_macro() {
    const std::size_t start = next_;
    if (peek().kind == Token::Kind::word) {
      ++next_;
      const bool has_arguments = peek() == "(";
      const bool is_type = is_one_of(tokens_[start], {"struct", "union", "enum"});
      if (!is_type && (!has_arguments || group()) && (peek() == "{" || starts_statement(peek()))) {
        return true;
      }
    }
    next_ = start;
    return false;
  }

  [[nodiscard]] bool at_declaration() const {
    if (peek().kind != Token::Kind::word || is_one_of(peek(), {"asm", "__asm__", "sizeof"})) {
      return false;
    }
    if (is_one_of(peek(), {"void", "char", "short", "int", "long", "float", "double", "signed",
                           "unsigned", "struct", "union", "enum", "typeof", "__typeof__",
                           "_Alignas", "__attribute__"})) {
      return true;
    }
    std::size_t ahead = 1;
    while (peek(ahead) == "*") ++ahead;
    return peek(ahead).kind == Token::Kind::word;
  }

  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
  int blocks_ = 0;
  int switches_ = 0;
  Shape shape_;
};

}  // namespace

std::optional<Shape> shape_of(std::string_view text) {
  const Tokens tokens = tokenize(text);
  if (tokens.ends_open || !conditionals_balance(tokens.list)) return std::nullopt;
  return ShapeParser(tokens).run();
}

}  // namespace aprkit::detail
