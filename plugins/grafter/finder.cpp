#include "finder.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

#include <aprkit/nodes.hpp>

#include "alignment.hpp"

namespace aprkit::grafter {
namespace {

/// The distinct runs of six lexemes in its shape.
std::vector<std::size_t> grams_of(const Unit& unit) {
  constexpr std::size_t length = 6;
  std::vector<std::size_t> grams;
  for (std::size_t start = 0; start + length <= unit.shape.size(); ++start) {
    std::size_t hash = 0;
    for (const std::string_view each : std::span(unit.shape).subspan(start, length))
      hash = (hash * 1'000'003) ^ std::hash<std::string_view>()(each);
    grams.push_back(hash);
  }
  std::ranges::sort(grams);
  grams.erase(std::ranges::unique(grams).begin(), grams.end());
  return grams;
}

/// The units that have each gram.
using Owners = std::unordered_map<std::size_t, std::vector<std::size_t>>;

/// How many of `grams` each unit has.
std::vector<std::size_t> count_shared(const std::vector<std::size_t>& grams, const Owners& owners,
                                      std::size_t units) {
  std::vector<std::size_t> shared(units);
  for (const std::size_t gram : grams) {
    for (const std::size_t owner : owners.at(gram)) ++shared[owner];
  }
  return shared;
}

bool may_be_clones(const Unit& one, const Unit& other, double least_similarity) {
  const auto [shorter, longer] = std::minmax({one.shape.size(), other.shape.size()});
  const bool is_alike =
      one.node.kind() == other.node.kind() || (is_loop(one.node) && is_loop(other.node));
  return is_alike && one.is_function() == other.is_function() && !one.node.contains(other.node) &&
         !other.node.contains(one.node) &&
         2.0 * static_cast<double>(shorter) >=
             least_similarity * static_cast<double>(shorter + longer);
}

bool covers(const Pair& outer, const Unit& one, const Unit& other) {
  return (outer.first->node.contains(one.node) && outer.second->node.contains(other.node)) ||
         (outer.first->node.contains(other.node) && outer.second->node.contains(one.node));
}

}  // namespace

std::vector<Pair> find_clones(std::span<const Unit> units,
                              const std::function<bool(const Unit&)>& wanted,
                              const Context& context) {
  // Aligning is slow, so it is kept for the few units that share the most runs with each.
  constexpr std::size_t most_aligned = 8;
  const auto least_similarity = context.option<double>("similarity");
  std::vector<std::vector<std::size_t>> grams;
  Owners owners;
  for (const Unit& unit : units) {
    for (const std::size_t gram : grams.emplace_back(grams_of(unit)))
      owners[gram].push_back(grams.size() - 1);
  }
  std::vector<std::size_t> order(units.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t i) { return units[i].shape.size(); });

  std::vector<Pair> pairs;
  for (const std::size_t own : order) {
    if (!wanted(units[own]) || context.should_stop()) continue;
    const std::vector<std::size_t> shared = count_shared(grams[own], owners, units.size());
    std::vector<std::pair<double, std::size_t>> candidates;
    for (std::size_t other = 0; other < units.size(); ++other) {
      const double overlap = 2.0 * static_cast<double>(shared[other]) /
                             static_cast<double>(grams[own].size() + grams[other].size());
      if (overlap >= least_similarity / 2 &&
          may_be_clones(units[own], units[other], least_similarity))
        candidates.emplace_back(-overlap, other);
    }
    std::ranges::sort(candidates);
    for (const auto& [overlap, other] :
         std::span(candidates).first(std::min(candidates.size(), most_aligned))) {
      if (std::ranges::any_of(
              pairs, [&](const Pair& pair) { return covers(pair, units[own], units[other]); }))
        continue;
      const double similarity = align(units[other], units[own]).similarity;
      if (similarity >= least_similarity) pairs.push_back({&units[own], &units[other], similarity});
    }
  }
  std::ranges::stable_sort(pairs, std::greater(), &Pair::similarity);
  return pairs;
}

}  // namespace aprkit::grafter
