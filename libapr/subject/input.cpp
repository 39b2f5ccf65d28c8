#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aprkit/input.hpp>

#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit {

std::string replay_command(const Input& input) {
  std::string command = detail::printf_command(input.text) + " | ./program";
  for (const std::string& argument : input.arguments) command += " " + detail::quote_word(argument);
  return command;
}

std::string excerpt(const std::string& text) {
  constexpr std::size_t longest = 60;
  const std::string_view trimmed = detail::trim_end(text);
  return '"' +
         detail::replace_all(detail::with_escapes(trimmed.substr(0, longest), '\0'), "\"", "\\\"") +
         (trimmed.size() > longest ? "\"..." : "\"");
}

std::string excerpt(const Input& input) {
  if (input.arguments.empty()) return "input " + excerpt(input.text);
  const std::string arguments =
      "arguments " + excerpt(fmt::to_string(fmt::join(input.arguments, " ")));
  return input.text.empty() ? arguments : arguments + " and input " + excerpt(input.text);
}

}  // namespace aprkit
