#pragma once

#include <map>
#include <vector>

#include "automaton.hpp"

namespace aprkit::agr {

/// L*, with Rivest and Schapire's one new column for each counterexample, which keeps the early
/// guesses small. Its target is a component's own language.
class Learner {
public:
  /// The table's prefixes and suffixes stay, and its entries are worked out anew. Letters may only
  /// have been added.
  void aim_at(const Automaton& target);

  /// Closes the table. The guess may have a state that never accepts.
  Automaton guess();
  /// `word` is one on which the last guess and the target differ.
  void refine(const Automaton& guess, const Word& word);

  [[nodiscard]] std::size_t queries() const { return queries_; }

private:
  using Row = std::vector<bool>;
  /// Words that lead to one state of the target share their row.
  const Row& row_of(std::optional<std::size_t> state);

  const Automaton* target_ = nullptr;
  /// By state of the last guess.
  std::vector<Word> prefixes_{{}};
  std::vector<Word> suffixes_{{}};
  std::map<std::optional<std::size_t>, Row> rows_;
  std::size_t queries_ = 0;
};

}  // namespace aprkit::agr
