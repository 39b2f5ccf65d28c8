#pragma once

#include <span>
#include <vector>

namespace aprkit::detail {

/// Finds the items that break a build, in few builds if they are few. `builds(items)` is tried
/// with growing subsets; its last success was with exactly the items that are not returned.
template <class Item, class Builds>
std::vector<Item> find_culprits(std::span<const Item> items, Builds builds) {
  std::vector<Item> accepted;
  std::vector<Item> culprits;
  std::vector<std::span<const Item>> pending{items};
  while (!pending.empty()) {
    const std::span<const Item> part = pending.back();
    pending.pop_back();
    std::vector<Item> attempt = accepted;
    attempt.insert(attempt.end(), part.begin(), part.end());
    if (builds(attempt)) {
      accepted = std::move(attempt);
    } else if (part.size() > 1) {
      pending.push_back(part.subspan(part.size() / 2));
      pending.push_back(part.first(part.size() / 2));
    } else {
      culprits.insert(culprits.end(), part.begin(), part.end());
    }
  }
  return culprits;
}

}  // namespace aprkit::detail
