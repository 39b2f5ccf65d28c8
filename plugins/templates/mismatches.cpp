#include "mismatches.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <optional>
#include <string>

namespace aprkit::templates {
namespace {

constexpr std::size_t most_mismatches = 4;
constexpr std::size_t longest_line = 300;
/// Differences of such numbers cannot overflow.
constexpr std::int64_t greatest = INT64_MAX / 4;

/// A line, split into its integers and the rest.
struct Line {
  std::vector<std::int64_t> numbers;
  /// In small letters, and without blanks.
  std::string words;
};

bool is_in_word(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '.';
}

std::optional<std::int64_t> integer_in(std::string_view word) {
  if (word.ends_with('.')) word.remove_suffix(1);
  const bool is_hexadecimal = word.starts_with("0x") || word.starts_with("0X");
  if (is_hexadecimal) word.remove_prefix(2);
  std::uint64_t bits = 0;
  const auto [end, error] =
      std::from_chars(word.begin(), word.end(), bits, is_hexadecimal ? 16 : 10);
  const auto value = static_cast<std::int64_t>(bits);
  if (error != std::errc() || end != word.end() || value > greatest || value < -greatest)
    return std::nullopt;
  return value;
}

Line split(std::string_view text) {
  Line line;
  // The first character of a diff's line is no sign.
  if (text.find_first_of("+-<>") == 0) text.remove_prefix(1);
  for (std::size_t at = 0; at < text.size();) {
    const auto* const end = std::find_if_not(text.begin() + at, text.end(), is_in_word);
    const std::string_view word(text.begin() + at, std::max(end, text.begin() + at + 1));
    const bool is_line_number = text.substr(0, at).ends_with(".c:");
    if (const auto number = integer_in(word); number && !is_line_number) {
      const bool is_negative = at > 0 && text[at - 1] == '-';
      if (is_negative) line.words.pop_back();
      line.numbers.push_back(is_negative ? -*number : *number);
    } else if (std::isspace(static_cast<unsigned char>(word.front())) == 0) {
      for (const char letter : word)
        line.words += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    at += word.size();
  }
  return line;
}

bool compares(const Line& line) {
  return std::ranges::any_of(
      std::array{"!=", "==", "expected", "actual", "got", "whichis", "differenceat"},
      [&](const char* word) { return line.words.find(word) != std::string::npos; });
}

std::optional<Mismatch> between(const Line& earlier, const Line& later) {
  if (earlier.numbers.size() != later.numbers.size()) return std::nullopt;
  const auto [first, second] = std::ranges::mismatch(earlier.numbers, later.numbers);
  if (first == earlier.numbers.end() || !std::equal(first + 1, earlier.numbers.end(), second + 1))
    return std::nullopt;
  return Mismatch{*first, *second};
}

/// A `char` that is printed in hexadecimal may have had its sign extended.
std::optional<std::int64_t> as_byte(std::int64_t number) {
  const bool is_byte =
      (number >= -0x80 && number <= 0xff) || (number >= 0xffffff80 && number <= 0xffffffff);
  return is_byte ? std::optional(number & 0xff) : std::nullopt;
}

}  // namespace

std::vector<Mismatch> mismatches_in(std::string_view log) {
  std::vector<Mismatch> found;
  const auto add = [&](std::optional<Mismatch> each) {
    if (each && each->first != each->second && std::ranges::count(found, *each) == 0)
      found.push_back(*each);
  };
  Line earlier;
  char earlier_mark = 0;
  while (!log.empty() && found.size() < most_mismatches) {
    const std::string_view text = log.substr(0, log.find('\n'));
    log.remove_prefix(std::min(log.size(), text.size() + 1));
    Line line = split(text.size() <= longest_line ? text : "");
    if (line.numbers.empty()) continue;
    const std::string marks{earlier_mark, text.front()};
    const bool is_diff = marks == "-+" || marks == "+-" || marks == "<>";
    if (is_diff ? line.words == earlier.words
                : compares(earlier) && compares(line) && line.numbers.size() == 1) {
      add(between(earlier, line));
    } else if (compares(line) && line.numbers.size() >= 2) {
      add(Mismatch{line.numbers[line.numbers.size() - 2], line.numbers.back()});
    }
    earlier = std::move(line);
    earlier_mark = text.front();
  }
  return found;
}

std::vector<Correction> corrections_of(std::int64_t constant, Mismatch mismatch) {
  std::vector<Correction> corrections;
  for (const auto& [seen, wanted] :
       {mismatch, Mismatch{.first = mismatch.second, .second = mismatch.first}}) {
    corrections.push_back({constant + wanted - seen, constant == seen});
    const auto seen_byte = as_byte(seen);
    const auto wanted_byte = as_byte(wanted);
    if (!seen_byte || !wanted_byte || constant <= 0xff) continue;
    for (int shift = 0; shift < 56 && constant >> shift > 0; shift += 8) {
      if ((constant >> shift & 0xff) == *seen_byte)
        corrections.push_back({constant ^ ((*seen_byte ^ *wanted_byte) << shift), true});
    }
  }
  return corrections;
}

}  // namespace aprkit::templates
