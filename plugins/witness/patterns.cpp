#include "patterns.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <set>
#include <string_view>

namespace aprkit::witness {
namespace {

using Words = std::vector<std::string>;

bool has_any(const Words& words, std::initializer_list<std::string_view> wanted) {
  return std::ranges::find_first_of(words, wanted) != words.end();
}

bool leaves(const Words& words) {
  return has_any(words, {"return", "exit", "_exit", "abort", "goto", "break", "continue"});
}

/// What a change that only removes takes away, if that is one or more statements.
std::optional<std::string_view> deleted_part(const Words& removed) {
  if (has_any(removed, {"assert"})) return "an assertion";
  if (has_any(removed, {"for", "while"})) return "a loop";
  if (has_any(removed, {"if"}))
    return leaves(removed) ? "a check that ends the work early" : "a branch or its condition";
  if (!has_any(removed, {";"})) return std::nullopt;
  if (leaves(removed)) return "an exit";
  if (has_any(removed, {"++", "--", "+=", "-="})) return "an update";
  return has_any(removed, {"="}) ? "an assignment" : "a statement";
}

/// `if (0)`, `&& 0` or `|| 1`, where the change is.
bool fixes_condition(const TokenChange& change) {
  const std::vector<std::string_view> words = in_context(change, change.file.lexemes(), 2);
  // The constant may also be all that is left of the condition.
  for (std::size_t i = 2; i + 1 < words.size(); ++i) {
    const bool is_false = words[i] == "0" || words[i] == "false";
    if (!is_false && words[i] != "1" && words[i] != "true") continue;
    const std::string_view absorbing = is_false ? "&&" : "||";
    const auto is_edge = [](std::string_view word) {
      return word == "(" || word == ")" || word == "&&" || word == "||" || word == ";";
    };
    if (!is_edge(words[i - 1]) || !is_edge(words[i + 1])) continue;
    if ((words[i - 2] == "if" && words[i + 1] == ")") || words[i - 1] == absorbing ||
        words[i + 1] == absorbing)
      return true;
  }
  return false;
}

}  // namespace

bool only_deletes(std::span<const TokenChange> changes) {
  return std::ranges::all_of(changes, [](const TokenChange& change) {
    return std::ranges::all_of(change.added, [](const std::string& word) {
      return word == "{" || word == "}" || word == ";";
    });
  });
}

std::vector<std::string_view> in_context(const TokenChange& change, std::span<const Lexeme> lexemes,
                                         std::ptrdiff_t margin) {
  const auto position_of = [&](std::size_t offset) {
    return std::ranges::lower_bound(lexemes, offset, {},
                                    [](const Lexeme& each) { return each.range.begin; }) -
           lexemes.begin();
  };
  std::vector<std::string_view> words;
  const auto add_from = [&](std::ptrdiff_t first) {
    for (std::ptrdiff_t i = first; i < first + margin; ++i)
      words.push_back(i >= 0 && i < std::ssize(lexemes) ? lexemes[static_cast<std::size_t>(i)].text
                                                        : "");
  };
  add_from(position_of(change.range.begin) - margin);
  words.insert(words.end(), change.added.begin(), change.added.end());
  add_from(position_of(change.range.end));
  return words;
}

std::optional<std::string> special_case(std::span<const TokenChange> changes,
                                        std::string_view test_text) {
  const auto is_in_test = [&](std::string_view word) {
    if (word.starts_with('"')) word = word.substr(1, word.find_first_of("\\\"", 1) - 1);
    const auto is_part = [&](std::size_t at) {
      return at < test_text.size() && std::isalnum(static_cast<unsigned char>(test_text[at])) != 0;
    };
    for (std::size_t at = test_text.find(word); !word.empty() && at != std::string_view::npos;
         at = test_text.find(word, at + 1)) {
      if (!is_part(at - 1) && !is_part(at + word.size())) return true;
    }
    return false;
  };
  bool compares = false;
  std::set<std::string> values;
  for (const TokenChange& change : changes) {
    const std::vector<Lexeme> lexemes = change.file.lexemes();
    compares = compares || has_any(change.added, {"==", "!=", "strcmp", "case"});
    std::ranges::copy_if(
        change.added, std::inserter(values, values.end()), [&](const std::string& word) {
          const bool is_literal = word.starts_with('"') ||
                                  (std::isdigit(static_cast<unsigned char>(word.front())) != 0 &&
                                   (word.size() > 1 || word > "2"));
          return is_literal && is_in_test(word) &&
                 std::ranges::count(lexemes, word, &Lexeme::text) == 0;
        });
  }
  // A real edge case is often one small number.
  if (!compares || values.empty() || (values.size() == 1 && values.begin()->size() == 1))
    return std::nullopt;
  return "It seems to single out a failing test: it adds a comparison, and that test's own " +
         *values.begin() + ".";
}

std::vector<std::string> anti_patterns(std::span<const TokenChange> changes) {
  const bool adds_nothing = only_deletes(changes);
  const bool removes_nothing = std::ranges::all_of(
      changes, [](const TokenChange& change) { return change.removed.empty(); });
  const bool adds_branch = std::ranges::any_of(changes, [](const TokenChange& change) {
    return has_any(change.added, {"if", "else", "case", "default"});
  });
  std::vector<std::string> found;
  for (const TokenChange& change : changes) {
    const std::string place =
        change.file.path() + ":" + std::to_string(change.file.line_at(change.range.begin));
    if (const auto part = adds_nothing ? deleted_part(change.removed) : std::nullopt) {
      found.push_back("It only deletes " + std::string(*part) + ", at " + place + ".");
    } else if (removes_nothing && !adds_branch &&
               has_any(change.added, {"return", "exit", "_exit"})) {
      found.push_back("It leaves early, on no condition, after " + place + ".");
    } else if (fixes_condition(change)) {
      found.push_back("It makes a condition constant, at " + place + ".");
    }
  }
  return found;
}

}  // namespace aprkit::witness
