#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#include <aprkit/nodes.hpp>
#include <aprkit/style.hpp>

namespace aprkit {
namespace {

/// The least precedence that can stand where `node` does.
int precedence_needed(Node node) {
  const auto parent = node.parent();
  if (!parent) return 0;
  const bool is_first = parent->children().front() == node;
  switch (parent->kind()) {
    case NodeKind::binary: return precedence_of(parent->name()) + (is_first ? 0 : 1);
    case NodeKind::conditional: return Phrase::conditional + (is_first ? 1 : 0);
    case NodeKind::unary:
    case NodeKind::cast: return Phrase::unary;
    case NodeKind::member: return Phrase::primary;
    case NodeKind::subscript: return is_first ? Phrase::primary : 0;
    case NodeKind::parentheses: return 0;
    default:
      return parent->is_statement() && parent->kind() != NodeKind::declaration ? 0
                                                                               : Phrase::assignment;
  }
}

bool is_word_character(char character) {
  return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

bool fuse(char left, char right) {
  if (is_word_character(left)) return is_word_character(right);
  return (left == right && std::string_view("+-&|").find(left) != std::string_view::npos) ||
         (left == '/' && right == '*');
}

std::string_view margin_at(std::string_view text, std::size_t offset) {
  const std::size_t start = text.rfind('\n', offset) + 1;
  return text.substr(start, text.find_first_not_of(" \t", start) - start);
}

}  // namespace

Phrase phrase_of(Node expression) {
  Phrase phrase{std::string(expression.text()), Phrase::primary};
  const NodeKind kind = expression.kind();
  // With no operator in the file, the text is one macro's use.
  if ((kind == NodeKind::binary || kind == NodeKind::assignment) && expression.operator_range()) {
    phrase.precedence = precedence_of(expression.name());
  }
  if (kind == NodeKind::conditional && phrase.text.find('?') != std::string::npos)
    phrase.precedence = Phrase::conditional;
  if (kind == NodeKind::unary || kind == NodeKind::cast) phrase.precedence = Phrase::unary;
  return phrase;
}

Phrase atom(std::string text) {
  const bool is_unary = text.starts_with('-') || text.starts_with('*') || text.starts_with('!');
  return {std::move(text), is_unary ? Phrase::unary : Phrase::primary};
}

Edit replace_bytes(SourceFile file, ByteRange range, std::string text) {
  const std::string_view all = file.text();
  if (!text.empty() && range.begin > 0 && fuse(all[range.begin - 1], text.front()))
    text.insert(0, " ");
  if (!text.empty() && range.end < all.size() && fuse(text.back(), all[range.end])) text += ' ';
  return Edit::splice(file, range, std::move(text));
}

Edit replace_expression(Node expression, const Phrase& phrase) {
  // Parentheses that were there only for the old operator go with it.
  if (const auto parent = expression.parent();
      parent && parent->kind() == NodeKind::parentheses &&
      parent->spelling() != Spelling::macro_body && parent->text().starts_with('(') &&
      phrase.precedence == Phrase::primary && phrase_of(expression).precedence < Phrase::primary) {
    return replace_expression(*parent, phrase);
  }
  int needed = precedence_needed(expression);
  const auto parent = expression.parent();
  if (parent && parent->name() == "||" && phrase.precedence == precedence_of("||"))
    needed = phrase.precedence;
  if (parent && is_logical(*parent) && phrase.precedence == precedence_of("&&")) {
    // Compilers warn of a new && directly inside ||.
    needed = parent->name() == "&&" || expression.name() == "&&" ? phrase.precedence
                                                                 : phrase.precedence + 1;
  }
  return replace_bytes(expression.file(), expression.range(), phrase.at_least(needed));
}

Style::Style(SourceFile file, std::span<const Lexeme> lexemes) {
  const std::string_view text = file.text();
  int spaces_after_if = 0;
  int bodies_below = 0;
  for (std::size_t i = 1; i + 1 < lexemes.size(); ++i) {
    const Lexeme& lexeme = lexemes[i];
    const int vote = lexemes[i + 1].range.begin > lexeme.range.end ? 1 : -1;
    const int level = precedence_of(lexeme.text);
    const bool follows_operand = lexemes[i - 1].kind != Lexeme::Kind::punctuation ||
                                 lexemes[i - 1].text == ")" || lexemes[i - 1].text == "]";
    if (level > 1 && follows_operand && lexeme.text != "*") {
      spacing_[level] += vote;
      spacing_[0] += vote;
    }
    if (lexeme.text != "if") continue;
    spaces_after_if += vote;
    const std::size_t line_end = text.find('\n', lexeme.range.end);
    if (line_end == std::string_view::npos) continue;
    const std::string_view own = margin_at(text, lexeme.range.begin);
    const std::string_view next = margin_at(text, line_end);
    if (next.size() > own.size() && next.starts_with(own)) indentation_ = next.substr(own.size());
    bodies_below +=
        text.substr(0, line_end).find(';', lexeme.range.end) == std::string_view::npos ? 1 : -1;
  }
  if_opening_ = spaces_after_if >= 0 ? "if (" : "if(";
  if (bodies_below <= 0) indentation_.clear();
}

std::string Style::spaced(std::string_view binary_operator) const {
  auto votes = spacing_.find(precedence_of(binary_operator));
  if (votes == spacing_.end() || votes->second == 0) votes = spacing_.find(0);
  const std::string space = votes == spacing_.end() || votes->second >= 0 ? " " : "";
  return space + std::string(binary_operator) + space;
}

Phrase Style::binary(const Phrase& left, std::string_view name, const Phrase& right) const {
  return join(left, spaced(name), right);
}

std::string Style::guarded(std::string_view condition, std::string_view statement) const {
  const bool is_long = statement.find('\n') != std::string_view::npos;
  const std::string line_break = "\n" + (indentation_.empty() ? "    " : indentation_);
  std::string text = if_opening_ + std::string(condition) + ")" +
                     (indentation_.empty() && !is_long ? " " : line_break);
  for (const char character : statement)
    text += character == '\n' ? line_break : std::string(1, character);
  return text;
}

}  // namespace aprkit
