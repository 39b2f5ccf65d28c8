#include "evidence/exploration/corpus.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

namespace aprkit::detail::exploration {
namespace {

std::size_t pick_by_weight(const std::vector<double>& sums, Random& random) {
  constexpr std::size_t steps = 1UL << 30U;
  const double place = sums.back() * static_cast<double>(random.below(steps)) / steps;
  return std::min<std::size_t>(std::ranges::upper_bound(sums, place) - sums.begin(),
                               sums.size() - 1);
}

/// Its sign, and about its size.
int scale_of(double difference) {
  const double size = std::isfinite(difference) ? std::min(std::abs(difference), 1e6) : 1e6;
  const int scale = size == 0 ? 0 : 1 + ((std::ilogb(std::max(size, 1.0)) + 1) / 2);
  return difference < 0 ? -scale : scale;
}

}  // namespace

std::vector<std::string> Corpus::patch_features(const PairedRun& run, const Turns& turns,
                                                std::string_view kind) {
  std::vector<std::string> features;
  features.reserve(run.after.log.marks.size() + run.after.log.comparisons.size() + turns.size());
  for (const std::size_t mark : run.after.log.marks) features.push_back(fmt::format("m{}", mark));
  for (const auto& [number, left, right] : run.after.log.comparisons)
    features.push_back(fmt::format("x{} {}", number, scale_of(left - right)));
  for (const Turn turn : turns) features.push_back(fmt::format("t{} {}", turn, kind.empty()));
  if (!kind.empty()) features.push_back(fmt::format("k{}", kind));
  return features;
}

void Corpus::offer(const Variant& variant, const PairedRun& run, const Turns& turns,
                   std::string_view kind, bool is_seed) {
  if (!run.after.run.has_ended() || variant.values.empty()) return;
  const bool reaches = run.reaches_patch();
  const std::vector<bool>& reached = run.after.run.reached;
  std::vector<bool>& is_covered = is_covered_.at(reaches ? 1 : 0);
  is_covered.resize(reached.size());
  std::vector<std::string> features = patch_features(run, turns, kind);
  bool covers_more = false;
  for (std::size_t site = 0; site < reached.size(); ++site) {
    if (!reached[site] || is_covered[site]) continue;
    is_covered[site] = covers_more = true;
    if (turns_.is_watched(site)) features.push_back(fmt::format("s{}", site));
  }
  const std::size_t size = variant.size();
  std::erase_if(features, [&](const std::string& feature) {
    const auto holder = records_.find(feature);
    return holder != records_.end() && 5 * size >= 4 * holder->second->variant.size();
  });
  if (features.empty() && !is_seed && (!covers_more || run.after.log.marks.empty())) return;

  const double reach = reaches ? 16 : 1 + (run.after.log.marks.empty() ? 0 : 1);
  const double cost = (1 + (static_cast<double>(size) / 600)) *
                      (1 + (static_cast<double>(run.after.run.steps) / 100'000));
  const Launch& launch = *variant.seed->launch;
  const double use = launch.is_test_program || !launch.fuzz_target.empty() ? 0.3 : 1;
  Entry& entry = entries_.emplace_back(
      Entry{variant, run.after.log.comparisons, (is_seed ? 2 : 1) * use * reach / cost});
  for (const std::string& feature : features) {
    Entry*& holder = records_[feature];
    if (holder != nullptr) --holder->records;
    discoveries_ += holder == nullptr ? 1 : 0;
    holder = &entry;
    ++entry.records;
  }
}

std::vector<double> Corpus::summed_weights(const Launch* launch) const {
  constexpr double picks_that_halve = 100;
  const auto weight_of = [](const Entry& entry) {
    return entry.worth * (1 + (3 * std::sqrt(entry.records))) /
           (1 + (entry.picks / picks_that_halve));
  };
  const auto side_of = [](const Entry& entry) {
    return static_cast<std::size_t>(entry.variant.seed->near);
  };
  // Failing and passing checks each get at least a third of the picks.
  std::array<double, 2> totals{};
  for (const Entry& entry : entries_) totals.at(side_of(entry)) += weight_of(entry);
  const auto factor = [](double own, double other) {
    return own > 0 ? std::max(1.0, other / own / 2) : 1;
  };
  const std::array factors{factor(totals[0], totals[1]), factor(totals[1], totals[0])};
  std::vector<double> sums;
  sums.reserve(entries_.size());
  double sum = 0;
  for (const Entry& entry : entries_) {
    if (launch == nullptr || entry.variant.seed->launch == launch)
      sum += factors.at(side_of(entry)) * weight_of(entry);
    sums.push_back(sum);
  }
  return sums;
}

const Launch& Corpus::pick_launch(Random& random) const {
  return *entries_[pick_by_weight(summed_weights(nullptr), random)].variant.seed->launch;
}

std::vector<const Corpus::Entry*> Corpus::pick_entries(const Launch& launch, std::size_t count,
                                                       Random& random) {
  const std::vector<double> sums = summed_weights(&launch);
  std::vector<const Entry*> picked;
  picked.reserve(count);
  while (picked.size() < count) {
    Entry& entry = entries_[pick_by_weight(sums, random)];
    ++entry.picks;
    picked.push_back(&entry);
  }
  return picked;
}

}  // namespace aprkit::detail::exploration
