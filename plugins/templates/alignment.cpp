#include "alignment.hpp"

#include <algorithm>
#include <cctype>

namespace aprkit::templates {
namespace {

constexpr std::size_t longest = 80;
constexpr std::string_view blanks = " \t\r\n";

std::string escaped(std::string_view text) {
  std::string result;
  for (const char character : text) {
    if (const std::size_t index = std::string_view("\n\t\"\\").find(character);
        index != std::string_view::npos) {
      result += {'\\', "nt\"\\"[index]};
    } else if (character != '\r') {
      result += character;
    }
  }
  return result;
}

bool is_letter(char character) { return std::isalnum(static_cast<unsigned char>(character)) != 0; }

std::string_view word_around(std::string_view text, std::size_t offset) {
  const std::size_t begin = offset == 0 ? 0 : text.find_last_of(blanks, offset - 1) + 1;
  return text.substr(begin, text.find_first_of(blanks, offset) - begin);
}

std::string_view line_around(std::string_view text, std::size_t offset) {
  const std::size_t begin = offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
  return text.substr(begin, text.find('\n', offset) - begin);
}

std::size_t common_start(std::string_view left, std::string_view right) {
  return static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
}

/// Without their common start and end; with `whole_words`, no word is cut.
Rewording difference(std::string_view from, std::string_view to, bool whole_words) {
  std::size_t start = common_start(from, to);
  while (whole_words && start > 0 && is_letter(from[start - 1])) --start;
  from.remove_prefix(start);
  to.remove_prefix(start);
  std::size_t end = 0;
  while (end < std::min(from.size(), to.size()) &&
         from[from.size() - end - 1] == to[to.size() - end - 1])
    ++end;
  while (whole_words && end > 0 && is_letter(from[from.size() - end])) --end;
  return {escaped(from.substr(0, std::min(from.size() - end, longest + 1))),
          escaped(to.substr(0, std::min(to.size() - end, longest + 1)))};
}

}  // namespace

std::vector<Rewording> align(std::string_view actual, std::string_view expected) {
  actual = actual.substr(0, actual.find_last_not_of(blanks) + 1);
  expected = expected.substr(0, expected.find_last_not_of(blanks) + 1);
  const std::size_t first = common_start(actual, expected);
  std::vector<Rewording> found;
  const auto add = [&](Rewording rewording) {
    const auto is_printable = [](unsigned char character) { return character >= ' '; };
    if (rewording.from != rewording.to &&
        std::max(rewording.from.size(), rewording.to.size()) <= longest &&
        std::ranges::all_of(rewording.to, is_printable) &&
        std::ranges::find(found, rewording) == found.end()) {
      found.push_back(std::move(rewording));
    }
  };
  for (const bool whole_words : {true, false}) {
    add(difference(actual, expected, whole_words));
    add(difference(line_around(actual, first), line_around(expected, first), whole_words));
    add(difference(word_around(actual, first), word_around(expected, first), whole_words));
  }
  return found;
}

}  // namespace aprkit::templates
