#pragma once

#include <deque>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "evidence/exploration/turns.hpp"
#include "evidence/inputs/random.hpp"

namespace aprkit::detail::exploration {

/// The variants that are worth varying further: each was the first to do something, or is much
/// shorter than the one that was. Those that do something in the patched code are picked most
/// often.
class Corpus {
public:
  struct Entry {
    Variant variant;
    std::vector<LoggedComparison> comparisons;
    /// For its reach, its size and its cost.
    double worth = 0;
    /// Of how many things in the patched code it is the shortest to do them.
    int records = 0;
    double picks = 0;
  };

  explicit Corpus(const TurnFinder& turns) : turns_(turns) {}

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  /// How many things have been seen in the patched code.
  [[nodiscard]] std::size_t discoveries() const { return discoveries_; }

  /// `kind` is that of its divergence, if it has one.
  void offer(const Variant& variant, const PairedRun& run, const Turns& turns,
             std::string_view kind, bool is_seed);

  const Launch& pick_launch(Random& random) const;
  std::vector<const Entry*> pick_entries(const Launch& launch, std::size_t count, Random& random);

private:
  [[nodiscard]] static std::vector<std::string> patch_features(const PairedRun& run,
                                                               const Turns& turns,
                                                               std::string_view kind);
  /// The running sums of the weights of the entries; with `launch`, others have none.
  [[nodiscard]] std::vector<double> summed_weights(const Launch* launch) const;

  const TurnFinder& turns_;
  std::deque<Entry> entries_;
  std::map<std::string, Entry*> records_;
  std::size_t discoveries_ = 0;
  /// By site, over all runs and over those that reach the patch.
  std::array<std::vector<bool>, 2> is_covered_;
};

}  // namespace aprkit::detail::exploration
