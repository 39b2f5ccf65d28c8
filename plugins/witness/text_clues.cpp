#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>

#include "clues.hpp"

namespace aprkit::witness {
namespace {

/// Whether they add nothing but braces and semicolons.
bool only_deletes(std::span<const TokenChange> changes) {
  return std::ranges::all_of(changes, [](const TokenChange& change) {
    return std::ranges::all_of(change.added, [](const std::string& word) {
      return word == "{" || word == "}" || word == ";";
    });
  });
}

/// What the change adds, between `margin` of its file's lexemes on each side.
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

bool is_numeral(const std::string& word) {
  return std::isdigit(static_cast<unsigned char>(word.front())) != 0;
}

/// Comparisons are easily mistaken for each other, and so count as one word.
std::string_view familiar_form(std::string_view word) {
  if (word == ">" || word == "<=" || word == ">=") return "<";
  return word == "!=" ? "==" : word;
}

/// The share of the pairs of neighbouring tokens that the changes make, and their files lack.
double unfamiliar_share(std::span<const TokenChange> changes) {
  using Pair = std::pair<std::string_view, std::string_view>;
  std::set<Pair> made;
  std::set<Pair> known;
  std::vector<Lexeme> lexemes;
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    if (change == changes.begin() || change->file != std::prev(change)->file) {
      lexemes = change->file.lexemes();
      for (std::size_t i = 1; i < lexemes.size(); ++i)
        known.emplace(familiar_form(lexemes[i - 1].text), familiar_form(lexemes[i].text));
    }
    const std::vector<std::string_view> words = in_context(*change, lexemes, 1);
    for (std::size_t i = 1; i < words.size() && !change->added.empty(); ++i)
      made.emplace(familiar_form(words[i - 1]), familiar_form(words[i]));
  }
  const auto unknown =
      std::ranges::count_if(made, [&](const Pair& pair) { return !known.contains(pair); });
  return static_cast<double>(unknown) / static_cast<double>(std::max<std::size_t>(made.size(), 1));
}

}  // namespace

void note_text(const OracleContext& context, Clues& clues) {
  const std::vector<TokenChange> changes = context.token_changes();
  if (changes.empty()) return;
  const auto note_if_all_swap = [&](Clue clue, auto holds) {
    const bool all = std::ranges::all_of(changes, [&](const TokenChange& change) {
      return change.removed.size() == 1 && change.added.size() == 1 &&
             holds(change.removed.front(), change.added.front());
    });
    clues.note(clue, all ? 1 : 0);
  };
  note_if_all_swap(Clue::moved_boundary, [](const std::string& from, const std::string& to) {
    return familiar_form(from) == "<" && familiar_form(to) == "<" && from[0] == to[0];
  });
  note_if_all_swap(Clue::larger_constant, [](const std::string& from, const std::string& to) {
    return is_numeral(from) && is_numeral(to) && from.size() > 1 && to.size() > from.size();
  });
  note_if_all_swap(Clue::other_string, [](const std::string& from, const std::string& to) {
    return from.starts_with('"') && to.starts_with('"');
  });

  std::vector<std::string> added;
  for (const TokenChange& change : changes)
    added.insert(added.end(), change.added.begin(), change.added.end());
  // The weights were fitted to small patches. A large one is no worse for being larger still.
  constexpr std::size_t most_tokens = 12;
  constexpr std::size_t most_places = 3;
  clues.note(Clue::added_tokens,
             std::log1p(static_cast<double>(std::min(added.size(), most_tokens))));
  clues.note(Clue::places, std::log(static_cast<double>(std::min(changes.size(), most_places))));
  clues.note(Clue::unfamiliar_code, unfamiliar_share(changes));
  clues.note(Clue::wider_type,
             std::ranges::count(added, "long") + std::ranges::count(added, "double") > 0 ? 1 : 0);
  clues.note(Clue::only_deletes, only_deletes(changes) ? 1 : 0, "It only deletes code.");
  const bool puts_constant = added.size() == 1 && (added.front() == "0" || added.front() == "1") &&
                             !std::ranges::all_of(changes.front().removed, is_numeral);
  clues.note(Clue::constant_for_variable, puts_constant ? 1 : 0,
             "It puts a constant for a value that varies.");
}

}  // namespace aprkit::witness
