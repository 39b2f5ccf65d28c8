#include <fmt/format.h>

#include <aprkit/input.hpp>

#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit {
namespace {

/// As both C and the shell's printf read it. `special` is escaped too.
std::string with_escapes(std::string_view text, char special) {
  std::string result;
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (character == '\n') {
      result += "\\n";
    } else if (character == '\\') {
      result += "\\\\";
    } else if (byte < ' ' || byte > '~' || character == special) {
      result += fmt::format("\\{:03o}", byte);
    } else {
      result += character;
    }
  }
  return result;
}

}  // namespace

std::string replay_command(const Input& input) {
  std::string command = "printf -- '" +
                        detail::replace_all(with_escapes(input.text, '\''), "%", "%%") +
                        "' | ./program";
  for (const std::string& argument : input.arguments) command += " " + detail::quote_word(argument);
  return command;
}

std::string excerpt(const std::string& text) {
  constexpr std::size_t longest = 60;
  const std::string_view trimmed = detail::trim_end(text);
  return '"' + detail::replace_all(with_escapes(trimmed.substr(0, longest), '\0'), "\"", "\\\"") +
         (trimmed.size() > longest ? "\"..." : "\"");
}

std::string excerpt(const Input& input) {
  if (input.arguments.empty()) return "input " + excerpt(input.text);
  const std::string arguments =
      "arguments " + excerpt(fmt::to_string(fmt::join(input.arguments, " ")));
  return input.text.empty() ? arguments : arguments + " and input " + excerpt(input.text);
}

}  // namespace aprkit
