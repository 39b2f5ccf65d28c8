#include "evidence/exploration/examples.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "evidence/exploration/rechecks.hpp"

namespace aprkit::detail::exploration {
namespace {

/// Something that an example would show, and what showing it is worth.
using Trait = std::pair<std::string, double>;

std::vector<Trait> traits_of(const ChangedVariant& change, const TurnStatistics& statistics,
                             const Turns& fix) {
  const Divergence& divergence = change.divergence;
  if (change.has_new_fault()) {
    const bool is_grave = divergence.fault >= Run::Fault::memory_error;
    return {{divergence.kind, is_grave ? 20 : 10}};
  }
  const bool is_otherwise = is_changed_otherwise(change, fix);
  const Turns causes = statistics.causes_among(change.turns);
  std::vector<Trait> traits{
      {fmt::format("near {}", static_cast<int>(change.variant.seed->near)), 1},
      {fmt::format("otherwise {}", is_otherwise), 2},
      {fmt::format("kind {} {}", divergence.kind, is_otherwise), 0.5},
      {fmt::format("causes {}", fmt::join(causes, " ")), 0.4}};
  for (const Turn turn : change.turns)
    traits.emplace_back(std::to_string(turn), 0.05 + statistics.effect_of(turn));
  return traits;
}

/// Many turns mostly come of one, so only the strongest count.
double worth_of(const std::vector<Trait>& traits, const std::set<std::string>& shown) {
  std::vector<double> worths;
  for (const auto& [name, worth] : traits) {
    if (!shown.contains(name)) worths.push_back(worth);
  }
  std::ranges::sort(worths, std::greater());
  double sum = 0;
  for (std::size_t i = 0; i < worths.size(); ++i)
    sum += std::ldexp(worths[i], -static_cast<int>(i));
  return sum;
}

/// A result of the call itself is easier to read than what a test printed later.
double clarity_of(const ChangedVariant& change) {
  const Divergence& divergence = change.divergence;
  double clarity = 1 / (1 + (0.03 * std::log2(2 + change.variant.size())));
  if (change.variant.values == change.variant.seed->values &&
      change.variant.seed->near == Difference::Near::failing)
    clarity *= 0.4;
  if (change.variant.seed->launch->is_test_program) clarity *= 0.5;
  if (!change.variant.seed->point || divergence.parts.empty()) return clarity;
  const Divergence::Part& first = divergence.parts.front();
  if (!first.is_value_of_call) clarity *= 0.5;
  return clarity * (first.name.starts_with("return") ? 1 : 0.9) *
         std::pow(0.97, static_cast<double>(divergence.call));
}

class Shrinker {
public:
  Shrinker(const PairedRunner& runner, const TurnFinder& turns, const TurnStatistics& statistics)
      : runner_(runner), turns_(turns), statistics_(statistics) {}

  /// Tries the next few simpler variants of each. False if there are none left.
  bool step(std::vector<ChangedVariant>& examples, Clock::time_point end) {
    constexpr std::size_t at_once = 8;
    constexpr std::size_t most = 160;
    tried_.resize(examples.size());
    std::vector<Variant> batch;
    std::vector<std::size_t> owners;
    for (std::size_t i = 0; i < examples.size(); ++i) {
      if (examples[i].leaked_bytes > 0) continue;
      const std::size_t goal = batch.size() + at_once;
      for (Variant& variant : simpler_variants(examples[i].variant, most)) {
        if (batch.size() == goal || !tried_[i].insert(variant.values).second) continue;
        batch.push_back(std::move(variant));
        owners.push_back(i);
      }
    }
    const std::vector<PairedRun> runs = runner_.run(batch, {}, end);
    std::set<std::size_t> shrunk;
    for (std::size_t k = 0; k < batch.size(); ++k) {
      if (!shrunk.contains(owners[k]) && replace(examples[owners[k]], batch[k], runs[k]))
        shrunk.insert(owners[k]);
    }
    return !batch.empty();
  }

private:
  bool replace(ChangedVariant& example, const Variant& variant, const PairedRun& run) const {
    auto divergence = runner_.divergence(variant, run);
    if (!divergence || divergence->kind != example.divergence.kind || !run.reaches_patch())
      return false;
    Turns turns = turns_.turns_of(run);
    if (!example.has_new_fault() &&
        statistics_.causes_among(turns) != statistics_.causes_among(example.turns))
      return false;
    example = {variant, std::move(*divergence), std::move(turns)};
    return true;
  }

  const PairedRunner& runner_;
  const TurnFinder& turns_;
  const TurnStatistics& statistics_;
  std::vector<std::set<SlotValues>> tried_;
};

}  // namespace

Turns causes_of_fix(const Explored& explored) {
  std::set<Turn> causes;
  for (const ChangedVariant& seed : explored.changed_seeds) {
    if (seed.variant.seed->near != Difference::Near::failing) continue;
    const Turns own = explored.statistics.causes_among(seed.turns);
    causes.insert(own.begin(), own.end());
  }
  return {causes.begin(), causes.end()};
}

bool is_changed_otherwise(const ChangedVariant& change, const Turns& causes_of_fix) {
  return !causes_of_fix.empty() &&
         std::ranges::find_first_of(change.turns, causes_of_fix) == change.turns.end();
}

std::vector<ChangedVariant> choose_examples(const Explored& explored, std::size_t count) {
  constexpr double least_worth = 0.25;
  const Turns fix = causes_of_fix(explored);
  std::vector<const ChangedVariant*> all;
  all.reserve(explored.changed.size() + explored.changed_seeds.size());
  for (const ChangedVariant& change : explored.changed) all.push_back(&change);
  // A change that a passing test does not notice is news too, and so may be what else a check sees.
  for (const ChangedVariant& seed : explored.changed_seeds) {
    if (!seed.divergence.kind.empty()) all.push_back(&seed);
  }
  std::vector<std::vector<Trait>> traits;
  traits.reserve(all.size());
  for (const ChangedVariant* change : all)
    traits.push_back(traits_of(*change, explored.statistics, fix));

  std::vector<ChangedVariant> examples;
  std::set<std::string> shown;
  while (examples.size() < count) {
    std::pair<double, std::size_t> best(least_worth, all.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
      const double worth = worth_of(traits[i], shown) * clarity_of(*all[i]);
      if (worth > best.first) best = {worth, i};
    }
    if (best.second == all.size()) break;
    examples.push_back(*all[best.second]);
    for (const auto& [name, worth] : traits[best.second]) shown.insert(name);
  }
  return examples;
}

void shrink(std::vector<ChangedVariant>& examples, const PairedRunner& runner,
            const TurnFinder& turns, const TurnStatistics& statistics, Seconds allowed) {
  constexpr int most_steps = 60;
  const auto end = Clock::now() + std::chrono::duration_cast<Clock::duration>(allowed);
  // Each launch is started once, and not for each step.
  std::vector<bool> is_done(examples.size());
  for (std::size_t first = 0; first < examples.size(); ++first) {
    std::vector<std::size_t> positions;
    std::vector<ChangedVariant> group;
    for (std::size_t i = first; i < examples.size(); ++i) {
      if (is_done[i] || examples[i].variant.seed->launch != examples[first].variant.seed->launch)
        continue;
      is_done[i] = true;
      positions.push_back(i);
      group.push_back(examples[i]);
    }
    Shrinker shrinker(runner, turns, statistics);
    int steps = 0;
    while (steps < most_steps && Clock::now() < end && shrinker.step(group, end)) ++steps;
    for (std::size_t k = 0; k < group.size(); ++k) examples[positions[k]] = std::move(group[k]);
  }
}

}  // namespace aprkit::detail::exploration
