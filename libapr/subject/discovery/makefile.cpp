#include "subject/discovery/makefile.hpp"

#include <algorithm>
#include <sstream>

namespace aprkit::detail {
namespace {

/// Without comments and continuations.
std::vector<std::string> logical_lines(std::string_view text) {
  std::vector<std::string> lines(1);
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);) {
    if (line.ends_with('\r')) line.pop_back();
    const bool goes_on = line.ends_with('\\');
    if (goes_on) line.back() = ' ';
    // Automake drops these lines, even in the middle of a list.
    if (const std::size_t start = line.find_first_not_of(" \t");
        start != std::string::npos && line.compare(start, 2, "##") == 0)
      continue;
    lines.back() += line;
    if (!goes_on) lines.emplace_back();
  }
  for (std::string& line : lines) line.erase(std::min(line.find('#'), line.size()));
  return lines;
}

/// Splits at white space outside `$(...)`.
std::vector<std::string> split(std::string_view text) {
  std::vector<std::string> words(1);
  int depth = 0;
  for (const char character : text) {
    if (character == '(' || character == '{') ++depth;
    if (character == ')' || character == '}') --depth;
    if (depth <= 0 && (character == ' ' || character == '\t')) {
      words.emplace_back();
    } else {
      words.back() += character;
    }
  }
  std::erase(words, "");
  return words;
}

}  // namespace

Makefile::Makefile(std::string_view text) {
  for (const std::string& line : logical_lines(text)) {
    const std::size_t sign = line.find_first_of(":=");
    if (line.starts_with('\t') || sign == std::string::npos) continue;
    const std::size_t equals = line.find_first_not_of(':', sign);
    if (equals == std::string::npos || line[equals] != '=') {
      for (std::string& target : split(line.substr(0, sign))) targets_.insert(std::move(target));
      continue;
    }
    const std::vector<std::string> names =
        split(line.substr(0, std::min(sign, line.find_first_of("+?"))));
    if (names.size() == 1) variables_[names.front()] += " " + line.substr(equals + 1);
  }
}

void Makefile::add_words(const std::string& variable, std::set<std::string>& seen,
                         std::vector<std::string>& words) const {
  constexpr std::size_t most_variables = 1000;
  const auto found = variables_.find(variable);
  if (found == variables_.end() || seen.size() == most_variables || !seen.insert(variable).second)
    return;
  for (std::string word : split(found->second)) {
    if (const std::size_t extension = word.find("$(EXEEXT)"); extension != std::string::npos)
      word.erase(extension, 9);
    if (word.starts_with("$(") || word.starts_with("${")) {
      add_words(word.substr(2, word.size() - 3), seen, words);
    } else if (!word.empty() && word.find_first_of("$@") == std::string::npos) {
      words.push_back(std::move(word));
    }
  }
}

std::vector<std::string> Makefile::words(const std::string& variable) const {
  std::set<std::string> seen;
  std::vector<std::string> result;
  add_words(variable, seen, result);
  return result;
}

}  // namespace aprkit::detail
