#include "comparison.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <iterator>
#include <memory>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>

namespace bench {
namespace {

using Parts = std::vector<std::string>;

Parts tokens_of(std::string_view text) {
  std::istringstream stream{std::string(text)};
  return {std::istream_iterator<std::string>(stream), {}};
}

Parts trimmed_lines_of(std::string_view text) {
  std::istringstream stream{std::string(text)};
  Parts lines;
  for (std::string line; std::getline(stream, line);)
    lines.push_back(line.substr(0, line.find_last_not_of(" \t\r\f\v") + 1));
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

/// Empty if PCRE2 reaches one of its limits.
std::optional<Parts> matches_of(const pcre2_code* pattern, const std::string& text) {
  const std::shared_ptr<pcre2_match_data> data(
      pcre2_match_data_create_from_pattern(pattern, nullptr), pcre2_match_data_free);
  const std::size_t pairs = pcre2_get_ovector_count(data.get());
  const PCRE2_SIZE* bounds = pcre2_get_ovector_pointer(data.get());
  Parts parts;
  PCRE2_SIZE from = 0;
  bool was_empty = false;
  while (true) {
    const int code = pcre2_match(pattern, reinterpret_cast<PCRE2_SPTR>(text.c_str()), text.size(),
                                 from, was_empty ? PCRE2_NOTEMPTY_ATSTART : 0, data.get(), nullptr);
    if (code < 0) return code == PCRE2_ERROR_NOMATCH ? std::optional(parts) : std::nullopt;
    // Pair 0 is the whole match, which counts only if there is no group.
    for (std::size_t pair = pairs > 1 ? 1 : 0; pair < pairs; ++pair) {
      const PCRE2_SIZE* span = bounds + (2 * pair);
      parts.push_back(span[0] == PCRE2_UNSET ? "" : text.substr(span[0], span[1] - span[0]));
    }
    was_empty = bounds[0] == bounds[1];
    from = bounds[1];
  }
}

Comparison by_pattern(const std::string& source) {
  int error = 0;
  PCRE2_SIZE where = 0;
  const std::shared_ptr<pcre2_code> pattern(
      pcre2_compile(reinterpret_cast<PCRE2_SPTR>(source.c_str()), source.size(), 0, &error, &where,
                    nullptr),
      pcre2_code_free);
  if (!pattern || source.empty())
    throw std::runtime_error(fmt::format("the pattern '{}' is malformed at {}", source, where));
  return [pattern](std::string_view expected, std::string_view actual) {
    const auto wanted = matches_of(pattern.get(), std::string(expected));
    return wanted.has_value() && wanted == matches_of(pattern.get(), std::string(actual));
  };
}

Comparison by_parts(Parts (*parts_of)(std::string_view)) {
  return [parts_of](auto expected, auto actual) { return parts_of(expected) == parts_of(actual); };
}

}  // namespace

Comparison comparison_for(const std::string& mode) {
  constexpr std::string_view regex = "regex:";
  if (mode == "exact") return std::equal_to<>();
  if (mode == "trim") return by_parts(trimmed_lines_of);
  if (mode == "tokens") return by_parts(tokens_of);
  if (mode.starts_with(regex)) return by_pattern(mode.substr(regex.size()));
  throw std::runtime_error(
      fmt::format("cannot score by '{}'; use exact, trim, tokens or regex:PATTERN", mode));
}

}  // namespace bench
