#include "learner.hpp"

#include <utility>

namespace aprkit::agr {

void Learner::aim_at(const Automaton& target) {
  target_ = &target;
  rows_.clear();
}

const Learner::Row& Learner::row_of(std::optional<std::size_t> state) {
  Row& row = rows_[state];
  for (; row.size() < suffixes_.size(); ++queries_)
    row.push_back(state && target_->accepts(suffixes_[row.size()], *state));
  return row;
}

Automaton Learner::guess() {
  std::map<Row, std::size_t> numbers;
  std::vector<std::optional<std::size_t>> reached;
  const auto state_for = [&](std::optional<std::size_t> state, const Word& prefix,
                             std::optional<std::size_t> letter) {
    const auto [number, is_new] = numbers.try_emplace(row_of(state), numbers.size());
    if (!is_new) return number->second;
    Word own = prefix;
    if (letter) own.push_back(*letter);
    prefixes_.push_back(std::move(own));
    reached.push_back(state);
    return number->second;
  };
  // After a repair, two prefixes may have one row.
  for (const Word& prefix : std::exchange(prefixes_, {}))
    state_for(target_->after(prefix), prefix, {});

  Automaton guess{target_->letters, {}};
  for (std::size_t next = 0; next < prefixes_.size(); ++next) {
    const std::optional<std::size_t> own = reached[next];
    Automaton::State state{"a" + std::to_string(next), row_of(own).front()};
    for (std::size_t letter = 0; letter < guess.letters.size(); ++letter)
      state.edges[letter].to =
          state_for(own ? target_->after({letter}, *own) : own, prefixes_[next], letter);
    guess.states.push_back(std::move(state));
  }
  return guess;
}

void Learner::refine(const Automaton& guess, const Word& word) {
  const auto suffix_from = [&](std::size_t cut) {
    return Word(word.begin() + static_cast<std::ptrdiff_t>(cut), word.end());
  };
  // With its start replaced by the prefix that the guess takes it for, the answer turns somewhere.
  const auto answer_at = [&](std::size_t cut) {
    const Word start(word.begin(), word.begin() + static_cast<std::ptrdiff_t>(cut));
    const auto state = target_->after(prefixes_[guess.after(start).value_or(0)]);
    ++queries_;
    return state && target_->accepts(suffix_from(cut), *state);
  };
  const bool truth = target_->accepts(word);
  std::size_t low = 0;
  std::size_t high = word.size();
  while (low + 1 < high) {
    const std::size_t middle = (low + high) / 2;
    (answer_at(middle) == truth ? low : high) = middle;
  }
  suffixes_.push_back(suffix_from(high));
}

}  // namespace aprkit::agr
