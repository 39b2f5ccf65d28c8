#include "support/text.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace aprkit::detail {

std::string_view trim_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string_view trim(std::string_view text) {
  text = trim_end(text);
  return text.substr(std::min(text.find_first_not_of(white_space), text.size()));
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

bool has_carriage_return_line_ends(std::string_view text) {
  return std::ranges::count(text, '\r') > 2 * std::ranges::count(text, '\n') + 1;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
    lines.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return lines;
}

std::string tail(std::string_view text, std::size_t count, std::string_view margin) {
  constexpr std::size_t longest_line = 400;
  const auto lines = split_lines(trim_end(text));
  std::string result;
  for (std::size_t i = lines.size() - std::min(count, lines.size()); i < lines.size(); ++i) {
    if (!result.empty()) result += '\n';
    result.append(margin).append(trim_end(lines[i]).substr(0, longest_line));
  }
  return result;
}

std::string list_of(std::span<const std::string> names, std::size_t limit) {
  std::string result;
  for (std::size_t i = 0; i < std::min(limit, names.size()); ++i) {
    result.append(i == 0 ? "" : ", ").append(names[i]);
  }
  if (names.size() > limit) result += fmt::format(" and {} more", names.size() - limit);
  return result;
}

std::string counted(std::size_t count, std::string_view noun) {
  if (count == 1) return fmt::format("1 {}", noun);
  return fmt::format("{} {}{}", count, noun, noun.ends_with("ch") ? "es" : "s");
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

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

}  // namespace aprkit::detail
