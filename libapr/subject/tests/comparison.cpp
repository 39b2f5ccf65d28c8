#include "subject/tests/comparison.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

using Pieces = std::vector<std::string_view>;

Pieces trimmed_lines(std::string_view text) {
  Pieces lines = split_lines(trim_end(text));
  for (std::string_view& line : lines) line = trim_end(line);
  return lines;
}

std::string_view take_token(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
  const std::string_view token = text.substr(0, text.find_first_of(white_space));
  text.remove_prefix(token.size());
  return token;
}

template <class Equal>
bool tokens_agree(std::string_view expected, std::string_view actual, Equal equal) {
  while (true) {
    const std::string_view left = take_token(expected);
    const std::string_view right = take_token(actual);
    if (left.empty() || right.empty()) return left == right;
    if (!equal(left, right)) return false;
  }
}

std::optional<double> number_in(std::string_view token) {
  if (token.starts_with('+')) token.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(token.begin(), token.end(), value);
  if (error != std::errc() || end != token.end() || !std::isfinite(value)) return std::nullopt;
  return value;
}

Comparison within_tolerance(std::string_view argument) {
  const double tolerance = number_in(argument).value_or(-1);
  if (tolerance < 0) {
    throw Error(
        fmt::format("'{}' is no tolerance for --compare float:EPS.\n"
                    "Give a number that is not negative, such as float:1e-6.",
                    argument));
  }
  const auto close = [tolerance](std::string_view left, std::string_view right) {
    const auto wanted = number_in(left);
    const auto got = number_in(right);
    if (!wanted || !got) return left == right;
    return std::abs(*wanted - *got) <= tolerance * std::max(1.0, std::abs(*wanted));
  };
  return {[close](auto expected, auto actual) { return tokens_agree(expected, actual, close); },
          ""};
}

PCRE2_SPTR bytes_of(std::string_view text) {
  return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

class Pattern {
public:
  explicit Pattern(std::string_view source) {
    int error = 0;
    PCRE2_SIZE offset = 0;
    code_.reset(pcre2_compile(bytes_of(source), source.size(), 0, &error, &offset, nullptr),
                pcre2_code_free);
    if (!code_) {
      std::array<PCRE2_UCHAR, 256> reason{};
      const int size = std::max(0, pcre2_get_error_message(error, reason.data(), reason.size()));
      throw Error(
          fmt::format("the pattern of --compare regex:{} is malformed at character {}: {}.\n"
                      "Write it in Perl's syntax.",
                      source, offset, std::string(reason.begin(), reason.begin() + size)));
    }
    pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &groups_);
  }

  /// The groups of every match, or the matches themselves if the pattern has no group.
  /// Empty if the matcher gave up.
  [[nodiscard]] std::optional<Pieces> captures(std::string_view text) const {
    const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match(
        pcre2_match_data_create_from_pattern(code_.get(), nullptr), pcre2_match_data_free);
    const PCRE2_SIZE* spans = pcre2_get_ovector_pointer(match.get());
    Pieces found;
    std::uint32_t options = 0;
    for (std::size_t start = 0;; start = spans[1]) {
      const int result = pcre2_match(code_.get(), bytes_of(text), text.size(), start, options,
                                     match.get(), nullptr);
      if (result == PCRE2_ERROR_NOMATCH) return found;
      if (result < 0) return std::nullopt;
      for (std::size_t group = groups_ == 0 ? 0 : 1; group <= groups_; ++group) {
        const PCRE2_SIZE begin = spans[2 * group];
        found.push_back(begin == PCRE2_UNSET ? ""
                                             : text.substr(begin, spans[(2 * group) + 1] - begin));
      }
      options = spans[0] == spans[1] ? PCRE2_NOTEMPTY_ATSTART : 0;
    }
  }

private:
  std::shared_ptr<pcre2_code> code_;
  std::uint32_t groups_ = 0;
};

Comparison matcher_for(std::string_view mode) {
  const std::string_view argument = mode.substr(mode.find(':') + 1);
  if (mode == "exact") return {std::equal_to<>(), ""};
  if (mode == "trim") {
    return {
        [](auto expected, auto actual) { return trimmed_lines(expected) == trimmed_lines(actual); },
        ""};
  }
  if (mode == "tokens") {
    return {
        [](auto expected, auto actual) { return tokens_agree(expected, actual, std::equal_to()); },
        ""};
  }
  if (mode.starts_with("float:")) return within_tolerance(argument);
  if (mode.starts_with("regex:") && !argument.empty()) {
    return {[pattern = Pattern(argument)](auto expected, auto actual) {
              const auto wanted = pattern.captures(expected);
              return wanted && wanted == pattern.captures(actual);
            },
            ""};
  }
  if (mode.starts_with("command:") && !trim(argument).empty()) return {{}, std::string(argument)};
  throw Error(
      fmt::format("'{}' is no way to compare outputs.\n"
                  "Use trim, exact, tokens, float:EPS, regex:PATTERN or command:CMD.",
                  mode));
}

}  // namespace

bool Comparison::agree(std::string_view left, std::string_view right) const {
  return command.empty() ? matches(left, right) : trim_end(left) == trim_end(right);
}

Comparison parse_comparison(std::string_view mode) {
  Comparison comparison = matcher_for(mode);
  comparison.is_of_words = comparison.command.empty() && !mode.starts_with("regex:");
  comparison.ignores_byte_order_mark = mode != "exact";
  return comparison;
}

}  // namespace aprkit::detail
