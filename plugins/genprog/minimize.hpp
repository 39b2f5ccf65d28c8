#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace aprkit::genprog {

/// Delta debugging: a subset of `items`, in their order, that still passes and from which no one
/// item can be dropped. All of `items` must pass. `passes` takes a list of subsets and returns a
/// bool for each, so that a round's subsets are tried in parallel.
template <class Item, class Passes>
std::vector<Item> minimize(std::vector<Item> items, Passes passes) {
  std::size_t parts = 2;
  while (items.size() > 1) {
    parts = std::min(parts, items.size());
    // Each part alone, and then everything but each part.
    std::vector<std::vector<Item>> subsets(2 * parts);
    for (std::size_t i = 0; i < items.size(); ++i) {
      const std::size_t own = i * parts / items.size();
      for (std::size_t part = 0; part < parts; ++part) {
        subsets[part == own ? part : parts + part].push_back(items[i]);
      }
    }
    const std::vector<bool> passed = passes(subsets);
    const auto first = static_cast<std::size_t>(std::ranges::find(passed, true) - passed.begin());
    if (first < subsets.size()) {
      items = std::move(subsets[first]);
      parts = first < parts ? 2 : std::max<std::size_t>(parts - 1, 2);
    } else if (parts < items.size()) {
      parts *= 2;
    } else {
      break;
    }
  }
  return items;
}

}  // namespace aprkit::genprog
