#include "support/shell.hpp"

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// The quote that is open after `character`, given the one open before it; 0 for none.
char quote_after(char open, char character) {
  if (open == 0 && (character == '\'' || character == '"')) return character;
  return character == open ? '\0' : open;
}

bool backslash_escapes(char open, char next) {
  return open == 0 ||
         (open == '"' && std::string_view("\"\\$`\n").find(next) != std::string_view::npos);
}

}  // namespace

std::vector<std::string> split_words(std::string_view text, std::string_view origin) {
  std::vector<std::string> words;
  bool in_word = false;
  const auto word = [&]() -> std::string& {
    if (!in_word) words.emplace_back();
    in_word = true;
    return words.back();
  };
  char open = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char character = text[i];
    if (character == '\\' && i + 1 < text.size() && backslash_escapes(open, text[i + 1])) {
      if (text[++i] != '\n') word() += text[i];
    } else if (const char next = quote_after(open, character); next != open) {
      open = next;
      word();
    } else if (open == 0 && white_space.find(character) != std::string_view::npos) {
      in_word = false;
    } else {
      word() += character;
    }
  }
  if (open != 0) {
    throw Error(
        fmt::format("{} has a {} that is never closed.\n"
                    "Close it, or put a backslash before it.",
                    origin, open));
  }
  return words;
}

std::string quote_word(std::string_view text) {
  return "'" + replace_all(text, "'", "'\\''") + "'";
}

std::string printf_command(std::string_view bytes) {
  return "printf -- '" + replace_all(with_escapes(bytes, '\''), "%", "%%") + "'";
}

std::string substitute(std::string_view command, std::string_view placeholder,
                       std::string_view value) {
  std::string result;
  char open = 0;
  for (std::size_t i = 0; i < command.size(); ++i) {
    if (command.substr(i).starts_with(placeholder)) {
      const std::string_view reopen(&open, open != 0 ? 1 : 0);
      result.append(reopen).append(quote_word(value)).append(reopen);
      i += placeholder.size() - 1;
    } else if (command[i] == '\\' && open != '\'' && i + 1 < command.size()) {
      result += command.substr(i++, 2);
    } else {
      open = quote_after(open, command[i]);
      result += command[i];
    }
  }
  return result;
}

}  // namespace aprkit::detail
