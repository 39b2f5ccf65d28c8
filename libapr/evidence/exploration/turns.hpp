#pragma once

// A *turn* is something that a run does in the patched functions: it runs a statement in one
// version and not in the other, or it makes one of the patch's comparisons come out some way.
// Inputs that take the same turns are changed for the same reason.

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "evidence/exploration/paired_runner.hpp"

namespace aprkit::detail::exploration {

using Turn = std::uint64_t;
/// In rising order.
using Turns = std::vector<Turn>;

class TurnFinder {
public:
  TurnFinder(const Marks& marks, const PatchedProbes& probes);

  [[nodiscard]] Turns turns_of(const PairedRun& run) const;
  [[nodiscard]] bool is_watched(std::size_t site) const { return sites_.contains(site); }

private:
  std::set<std::size_t> sites_;
};

/// Learns which turns go with a change of the outcome.
class TurnStatistics {
public:
  void add(const Turns& turns, bool is_changed);

  /// From 0 to 1: how much likelier a change is with this turn than without it.
  [[nodiscard]] double effect_of(Turn turn) const;
  /// Those of the turns that have a clear effect.
  [[nodiscard]] Turns causes_among(const Turns& turns) const;

private:
  struct Counts {
    double runs = 0;
    double changed = 0;
  };

  Counts all_;
  std::map<Turn, Counts> by_turn_;
};

}  // namespace aprkit::detail::exploration
