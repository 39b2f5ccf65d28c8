#include "support/shell.hpp"

#include <fmt/format.h>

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

/// What stands for exactly `value` inside these open quotes and parentheses.
std::string literal_within(std::string_view open, std::string_view value) {
  std::string text = quote_word(value);
  if (open.ends_with('\'') || open.ends_with('"')) text = open.back() + text + open.back();
  // The shell takes one layer of backslashes from the text between backquotes, whatever it quotes.
  if (open.find('`') != std::string_view::npos)
    text = replace_all(replace_all(text, "\\", "\\\\"), "`", "\\`");
  return text;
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

std::string shell_command(std::span<const std::string> words) {
  std::string command;
  for (const std::string& word : words) command += (command.empty() ? "" : " ") + shell_word(word);
  return command;
}

std::string printf_command(std::string_view bytes) {
  return "printf -- '" + replace_all(with_escapes(bytes, '\''), "%", "%%") + "'";
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view harmless =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@%";
  return !text.empty() && text.find_first_not_of(harmless) == std::string_view::npos
             ? std::string(text)
             : quote_word(text);
}

std::string substitute(std::string_view command, std::string_view placeholder,
                       std::string_view value) {
  // The open quotes and parentheses, the innermost last. `$(` starts afresh, even inside quotes.
  std::string open;
  std::string result;
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char inner = open.empty() ? '(' : open.back();
    if (command.substr(i).starts_with(placeholder)) {
      result += literal_within(open, value);
      i += placeholder.size() - 1;
    } else if (inner != '\'' && (command[i] == '\\' || command.substr(i).starts_with("$("))) {
      if (command[i] == '$') open += '(';
      result += command.substr(i++, 2);
    } else {
      const char character = command[i];
      const std::string_view openers = inner == '"' ? "`" : "'\"`(";
      if (!open.empty() && character == (inner == '(' ? ')' : inner)) {
        open.pop_back();
      } else if (inner != '\'' && openers.find(character) != std::string_view::npos) {
        open += character;
      }
      result += character;
    }
  }
  return result;
}

}  // namespace aprkit::detail
