#pragma once

#include <map>
#include <set>
#include <vector>

#include "evidence/exploration/turns.hpp"
#include "evidence/exploration/variation.hpp"

namespace aprkit::detail::exploration {

/// A variant whose outcome the patch changes.
struct ChangedVariant {
  Variant variant;
  Divergence divergence;
  Turns turns;
  /// With the patch it leaks so many more bytes. It then need not diverge.
  std::size_t leaked_bytes = 0;
  /// Of what the patched functions have compared, and of the new result. Variants that differ only
  /// in what does not matter there have the same one.
  Digest values_seen = {};

  [[nodiscard]] bool has_new_fault() const {
    return divergence.fault != Run::Fault::none || leaked_bytes > 0;
  }
};

struct Explored {
  InputCounts inputs;
  InputCounts near_failing;
  std::vector<ChangedVariant> changed;
  /// The seeds that the patch changes as they are.
  std::vector<ChangedVariant> changed_seeds;
  /// Some that run the patch, each in its own way, and come out as before.
  std::vector<Variant> unchanged;
  TurnStatistics statistics;
  std::set<std::size_t> marks_run;
  /// The inputs that run the patch and on which the unpatched program faults, and those of them on
  /// which the patched one does not.
  std::size_t faulty = 0;
  std::size_t cured = 0;
  /// The tests' own inputs: how many run the patch.
  std::size_t reaching_seeds = 0;
  /// By site: the inputs that run it without the patch and end well, and those that run it with it.
  std::vector<std::size_t> runs_before;
  std::vector<std::size_t> runs_after;
};

/// The values that earlier patches of the run have changed, by a digest of their seed. A rival that
/// treats them otherwise is told apart by them.
using RivalValues = std::multimap<Digest, SlotValues>;

struct ExplorationLimits {
  /// It ends sooner once new inputs find nothing new.
  Seconds usual_time;
  /// It may take this long while only few inputs have reached the patch.
  Seconds most_time;
  std::uint64_t seed;
  /// All that is wanted is some inputs that the patch changes, however rare they are.
  bool seeks_any_change = false;
};

/// Runs the seeds that have not been run yet, and gives those of calls their slots. Those that
/// cannot be run on both versions lose their slots instead.
void try_seeds(SeedSet& seeds, const PairedRunner& runner, const TurnFinder& turns,
               Explored& result);

/// Then varies them as a fuzzer does, and follows each variant that does something new in the
/// patched code. Changes that turn out to be chance are not counted.
void explore(SeedSet& seeds, const VariantMutator& mutator, const PairedRunner& runner,
             const TurnFinder& turns, const ExplorationLimits& limits, RivalValues& rivals,
             Explored& result);

}  // namespace aprkit::detail::exploration
