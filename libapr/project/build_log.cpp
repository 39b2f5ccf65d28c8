#include "project/build_log.hpp"

#include <charconv>

#include "support/text.hpp"

namespace aprkit::detail {

std::set<std::size_t> lines_with_errors(std::string_view log) {
  std::set<std::size_t> numbers;
  bool in_error = false;
  for (const std::string_view line : split_lines(log)) {
    const auto has = [&](std::string_view word) {
      return line.find(word) != std::string_view::npos;
    };
    // `FILE:LINE:COLUMN: error: ...`; the source lines quoted after it are indented.
    const std::string_view rest = line.substr(line.find(':') + 1);
    std::size_t number = 0;
    if (line.starts_with(' ') ||
        std::from_chars(rest.begin(), rest.end(), number).ec != std::errc()) {
      continue;
    }
    if (!has("note:")) in_error = has("error:");
    if (in_error && (!has("note:") || has("in expansion of"))) numbers.insert(number);
  }
  return numbers;
}

}  // namespace aprkit::detail
