#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace aprkit::detail {

/// A piece of C text before preprocessing. Edits arrive as text that may not even compile, so
/// laying them out and weaving them rests on these, not on Clang.
struct Token {
  enum class Kind : std::uint8_t {
    word,       ///< An identifier or keyword
    literal,    ///< A number, string or character
    symbol,     ///< One punctuation character: `<=` is two
    directive,  ///< A whole `#` line, with its continuations
  };

  Kind kind;
  std::size_t begin;
  /// Points into the text that was split.
  std::string_view text;

  [[nodiscard]] std::size_t end() const { return begin + text.size(); }
  bool operator==(std::string_view other) const { return text == other; }
  /// "if" for `# if A`; empty for any other kind of token.
  [[nodiscard]] std::string_view directive_name() const;
};

struct Tokens {
  std::vector<Token> list;
  /// The text ends inside a comment or directive, which would swallow whatever is put after it.
  bool ends_open = false;

  /// The tokens that begin in [begin, end).
  [[nodiscard]] std::span<const Token> within(std::size_t begin, std::size_t end) const;
  /// The last token that begins before `offset`, and the first that begins at or after it.
  [[nodiscard]] const Token* before(std::size_t offset) const;
  [[nodiscard]] const Token* from(std::size_t offset) const;
};

/// Accepts any bytes. Comments and white space make no tokens.
Tokens tokenize(std::string_view text);

/// Whether each `#if` among the tokens has its `#endif` there too, and the reverse.
bool conditionals_balance(std::span<const Token> tokens);

}  // namespace aprkit::detail
