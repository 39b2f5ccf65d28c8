#include "evidence/exploration/turns.hpp"

#include <algorithm>

#include "runtime/driver/protocol.h"

namespace aprkit::detail::exploration {

TurnFinder::TurnFinder(const Marks& marks, const PatchedProbes& probes) {
  for (const FunctionRecord* function : marks.functions) {
    for (const NodeRecord& node : function->nodes) {
      if (node.site != no_site) sites_.insert(node.site);
    }
  }
  for (std::size_t site = 0; site < probes.is_gone.size(); ++site) {
    if (probes.is_gone[site]) sites_.insert(site);
  }
}

Turns TurnFinder::turns_of(const PairedRun& run) const {
  std::set<Turn> turns;
  const std::vector<bool>& before = run.before.run.reached;
  const std::vector<bool>& after = run.after.run.reached;
  for (const std::size_t site : sites_) {
    if (site < std::min(before.size(), after.size()) && before[site] != after[site])
      turns.insert((site << 3U) + (after[site] ? 1 : 0));
  }
  for (const std::size_t mark : run.after.log.marks) {
    if (mark < aprkit_first_near_mark) turns.insert((mark << 3U) + 2);
  }
  for (const auto& [number, left, right] : run.after.log.comparisons) {
    if (number < aprkit_first_near_comparison)
      turns.insert((number << 3U) + 3 + (left < right ? 1 : 0) + (left > right ? 2 : 0));
  }
  return {turns.begin(), turns.end()};
}

void TurnStatistics::add(const Turns& turns, bool is_changed) {
  const auto count = [&](Counts& counts) {
    ++counts.runs;
    counts.changed += is_changed ? 1 : 0;
  };
  count(all_);
  for (const Turn turn : turns) count(by_turn_[turn]);
}

double TurnStatistics::effect_of(Turn turn) const {
  const auto found = by_turn_.find(turn);
  if (found == by_turn_.end()) return 0;
  const auto [runs, changed] = found->second;
  // A turn that all runs take explains nothing.
  const double without =
      (all_.changed - changed + (all_.changed / all_.runs)) / (all_.runs - runs + 1);
  return std::max(0.0, (changed / runs) - without);
}

Turns TurnStatistics::causes_among(const Turns& turns) const {
  constexpr double clear_effect = 0.25;
  Turns causes;
  std::ranges::copy_if(turns, std::back_inserter(causes),
                       [&](Turn turn) { return effect_of(turn) >= clear_effect; });
  return causes;
}

}  // namespace aprkit::detail::exploration
