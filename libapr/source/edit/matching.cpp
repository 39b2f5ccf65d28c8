#include "source/edit/matching.hpp"

#include <algorithm>
#include <cstddef>

namespace aprkit::detail {
namespace {

/// Myers' algorithm.
class Matcher {
public:
  Matcher(const Pieces& before, const Pieces& after) : before_(before), after_(after) {}

  std::vector<MatchedPiece> run() {
    while (!extend()) {
      if (furthest_.size() > most_matched_changes) return replaced_whole();
    }
    std::vector<MatchedPiece> pieces;
    std::size_t old_at = before_.size();
    std::size_t new_at = after_.size();
    for (std::size_t cost = furthest_.size() - 1; cost > 0; --cost) {
      const std::size_t removals = (cost + old_at - new_at) / 2;
      const std::size_t start = start_of(cost, removals);
      for (; old_at > start; --new_at) pieces.push_back({' ', before_[--old_at]});
      pieces.push_back(ends_by_adding(cost, removals) ? MatchedPiece{'+', after_[--new_at]}
                                                      : MatchedPiece{'-', before_[--old_at]});
    }
    while (old_at > 0) pieces.push_back({' ', before_[--old_at]});
    std::ranges::reverse(pieces);
    return pieces;
  }

private:
  /// All between the pieces that both begin and end with.
  [[nodiscard]] std::vector<MatchedPiece> replaced_whole() const {
    const auto [old_first, new_first] = std::ranges::mismatch(before_, after_);
    const auto [old_last, new_last] =
        std::mismatch(before_.rbegin(), std::make_reverse_iterator(old_first), after_.rbegin(),
                      std::make_reverse_iterator(new_first));
    std::vector<MatchedPiece> pieces;
    const auto add = [&](char mark, auto first, auto end) {
      for (; first != end; ++first) pieces.push_back({mark, *first});
    };
    add(' ', before_.begin(), old_first);
    add('-', old_first, old_last.base());
    add('+', new_first, new_last.base());
    add(' ', old_last.base(), before_.end());
    return pieces;
  }

  [[nodiscard]] bool ends_by_adding(std::size_t cost, std::size_t removals) const {
    const auto& cheaper = furthest_[cost - 1];
    return removals == 0 || (removals < cost && cheaper[removals - 1] < cheaper[removals]);
  }

  [[nodiscard]] std::size_t start_of(std::size_t cost, std::size_t removals) const {
    if (cost == 0) return 0;
    const auto& cheaper = furthest_[cost - 1];
    return ends_by_adding(cost, removals) ? cheaper[removals] : cheaper[removals - 1] + 1;
  }

  /// Allows one more change; true once both ends are reached.
  bool extend() {
    const std::size_t cost = furthest_.size();
    std::vector<std::size_t> row;
    bool finished = false;
    for (std::size_t removals = 0; removals <= cost; ++removals) {
      std::size_t old_at = start_of(cost, removals);
      std::size_t new_at = old_at + cost - (2 * removals);
      while (old_at < before_.size() && new_at < after_.size() &&
             before_[old_at] == after_[new_at]) {
        ++old_at;
        ++new_at;
      }
      row.push_back(old_at);
      finished = finished || (old_at == before_.size() && new_at == after_.size());
    }
    furthest_.push_back(std::move(row));
    return finished;
  }

  const Pieces& before_;
  const Pieces& after_;
  /// [cost][removals]: how many old pieces that many changes can get through.
  std::vector<std::vector<std::size_t>> furthest_;
};

}  // namespace

std::vector<MatchedPiece> match(const Pieces& before, const Pieces& after) {
  return Matcher(before, after).run();
}

}  // namespace aprkit::detail
