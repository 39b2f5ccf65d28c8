#include "evidence/exploration/explorer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <fmt/format.h>

#include "evidence/exploration/call_slice.hpp"
#include "evidence/exploration/corpus.hpp"
#include "evidence/exploration/rechecks.hpp"

namespace aprkit::detail::exploration {
namespace {

using Near = Difference::Near;

/// So many inputs are wanted to reach the patch, whatever else has been found.
constexpr std::size_t least_reached = 300;
constexpr std::size_t most_generated = 40'000;

Digest digest_of_variant(const Seed& seed, const SlotValues& values) {
  std::string text = seed.function != nullptr ? seed.function->name : seed.launch->program.string();
  if (seed.point) {
    const CallPoint& point = seed.launch->points[*seed.point];
    text += fmt::format(" {} {} {}", seed.test, point.key, point.occurrence);
  }
  for (const auto& [bytes, number, is_null] : values)
    text += fmt::format(" {} {} {} {}", number, is_null, bytes.size(), bytes);
  return digest_of(text);
}

Digest digest_of_values(const PairedRun& run, const Divergence& divergence) {
  std::string text;
  for (const auto& [number, left, right] : run.after.log.comparisons)
    text += fmt::format("{} {} {} ", number, left, right);
  for (const Divergence::Part& part : divergence.parts) text += part.after;
  return digest_of(text);
}

void learn_seed(Seed& seed, const PairedRun& run, const CallTable& table) {
  constexpr std::int64_t free_steps = 200'000;
  constexpr std::int64_t slowdown = 20;
  const DriverLog& log = run.after.log;
  const bool is_usable = run.has_started() && run.after.run.has_ended() &&
                         (!seed.point || log.calls[log.varied].function < table.functions.size());
  if (!is_usable) {
    seed.slots.clear();
    seed.values.clear();
    return;
  }
  seed.step_limit = free_steps + (slowdown * run.after.run.steps);
  if (!seed.point) return;
  seed.function = table.functions[log.calls[log.varied].function];
  if (seed.launch->points[*seed.point].distance == 0 || leads_to_later_call(log, table))
    take_slots(*seed.function, log.calls[log.varied].before, seed);
}

class Explorer {
public:
  Explorer(const VariantMutator& mutator, const PairedRunner& runner, const TurnFinder& turns,
           const ExplorationLimits& limits, Explored& result)
      : mutator_(mutator),
        runner_(runner),
        turns_(turns),
        limits_(limits),
        result_(result),
        random_(limits.seed),
        corpus_(turns) {}

  void run(SeedSet& seeds, RivalValues& rivals) {
    begin_with(seeds, rivals);
    while (!corpus_.empty() && !has_enough()) {
      std::vector<Variant> batch;
      for (std::size_t i = 0; i < runner_.width(); ++i)
        add_variants(corpus_.pick_launch(random_), batch);
      stale_rounds_ = batch.empty() ? stale_rounds_ + 1 : 0;
      take(batch, true);
    }
    drop_chance_changes(runner_, result_.changed);
    for (const ChangedVariant& change : result_.changed) {
      ++result_.inputs.changed;
      result_.near_failing.changed += change.variant.seed->near == Near::failing ? 1 : 0;
    }
    std::ranges::move(find_leaks(runner_, turns_, leak_suspects_),
                      std::back_inserter(result_.changed));
    remember(rivals);
  }

private:
  void begin_with(SeedSet& seeds, const RivalValues& rivals) {
    std::vector<Variant> originals;
    std::vector<Variant> known;
    for (Seed& seed : seeds.all) {
      if (seed.slots.empty()) continue;
      const Digest digest = digest_of_variant(seed, seed.values);
      seen_.insert(digest);
      originals.push_back({&seed, seed.values});
      for (auto [each, end] = rivals.equal_range(digest); each != end; ++each) {
        if (seen_.insert(digest_of_variant(seed, each->second)).second)
          known.push_back({&seed, each->second});
      }
    }
    take(originals, false);
    take(known, true);
  }

  void remember(RivalValues& rivals) const {
    constexpr std::size_t most = 200;
    std::set<std::pair<Turns, std::string>> kinds;
    for (const auto& [variant, divergence, turns, leaked_bytes, values_seen] : result_.changed) {
      if (kinds.size() < most && kinds.emplace(turns, divergence.kind).second)
        rivals.emplace(digest_of_variant(*variant.seed, variant.seed->values), variant.values);
    }
  }

  [[nodiscard]] bool has_enough() const {
    const auto [generated, reached, changed] = result_.inputs;
    const Seconds time = Clock::now() - start_;
    // The larger the program, and the more there has been to find, the longer the rest may hide.
    const std::size_t sites = runner_.pair().sites;
    const std::size_t patience = std::clamp<std::size_t>(
        std::min(10 * sites, std::max(sites + (20 * corpus_.discoveries()), last_discovery_)), 250,
        8000);
    if (generated >= most_generated || time > limits_.most_time || stale_rounds_ > 8) return true;
    const bool is_stale = generated - last_discovery_ >= patience;
    if (limits_.seeks_any_change) {
      constexpr std::size_t enough_changed = 30;
      return result_.changed.size() >=
                 (is_stale || time > limits_.usual_time ? 1 : enough_changed) ||
             generated - last_discovery_ >= 5 * patience;
    }
    const bool may_reach_more = reached < least_reached && 200 * (reached + 10) > generated;
    return (is_stale || time > limits_.usual_time) && !may_reach_more;
  }

  /// A launch that is slow to start gets more at a time.
  void add_variants(const Launch& launch, std::vector<Variant>& batch) {
    const double slowness = std::floor(std::max(0.0, launch.start_limit.count() - 2));
    const auto count = static_cast<std::size_t>(std::min(1500.0, (150 * slowness) + 128));
    const std::size_t goal = batch.size() + count;
    for (const Corpus::Entry* parent : corpus_.pick_entries(launch, 2 * count, random_)) {
      if (batch.size() == goal) break;
      Variant variant = mutator_.vary(parent->variant, parent->comparisons, random_);
      if (seen_.insert(digest_of_variant(*variant.seed, variant.values)).second)
        batch.push_back(std::move(variant));
    }
  }

  void take(std::vector<Variant>& batch, bool are_generated) {
    const std::vector<PairedRun> runs = runner_.run(
        batch, {}, start_ + std::chrono::duration_cast<Clock::duration>(limits_.most_time));
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (!runs[i].has_started()) continue;
      if (are_generated) count(batch[i], &InputCounts::generated);
      count_sites(runs[i]);
      if (is_dropped(runs[i].before) && runs[i].reaches_patch()) {
        ++result_.faulty;
        result_.cured += is_dropped(runs[i].after) ? 0 : 1;
      }
      // The neighbours of a crash are worth trying, though the crash itself is not compared.
      if (!is_dropped(runs[i].before) || !are_generated) take(batch[i], runs[i], are_generated);
    }
  }

  void count_sites(const PairedRun& run) {
    const auto add = [](const std::vector<bool>& reached, std::vector<std::size_t>& counts) {
      counts.resize(std::max(counts.size(), reached.size()));
      for (std::size_t site = 0; site < reached.size(); ++site)
        counts[site] += reached[site] ? 1 : 0;
    };
    if (!is_dropped(run.before) && run.after.run.has_ended())
      add(run.before.run.reached, result_.runs_before);
    add(run.after.run.reached, result_.runs_after);
  }

  void count(const Variant& variant, std::size_t InputCounts::* which) {
    ++(result_.inputs.*which);
    if (variant.seed->near == Near::failing) ++(result_.near_failing.*which);
  }

  void take(const Variant& variant, const PairedRun& run, bool is_generated) {
    std::optional<Divergence> divergence = runner_.divergence(variant, run);
    const std::size_t discoveries = corpus_.discoveries();
    const bool reaches = run.reaches_patch();
    const Turns turns = turns_.turns_of(run);
    corpus_.offer(variant, run, turns, divergence && reaches ? divergence->kind : "",
                  !is_generated);
    if (corpus_.discoveries() > discoveries) last_discovery_ = result_.inputs.generated;
    if (!reaches) {
      if (!divergence || !variant.seed->point) return;
      for (const Divergence::Part& part : divergence->parts) variant.seed->noise.insert(part.name);
      return;
    }
    result_.marks_run.insert(run.after.log.marks.begin(), run.after.log.marks.end());
    note_for_later(variant, run, turns, divergence.has_value());
    if (!is_generated) return;
    count(variant, &InputCounts::reached);
    result_.statistics.add(turns, divergence.has_value());
    if (!divergence) return;
    const Digest values_seen = digest_of_values(run, *divergence);
    result_.changed.push_back({variant, std::move(*divergence), turns, 0, values_seen});
  }

  void note_for_later(const Variant& variant, const PairedRun& run, const Turns& turns,
                      bool is_changed) {
    constexpr std::size_t most_unchanged = 48;
    constexpr int few = 4;
    if (run.after.run.fault != Run::Fault::none || is_dropped(run.before)) return;
    const bool has_grown = run.after.log.heap_growth > run.before.log.heap_growth;
    const int repeats = ++ways_[{turns, is_changed, has_grown}];
    // A process that does something else may just come to a leak that it always had.
    if (repeats <= few && (is_changed ? variant.seed->point.has_value() : has_grown))
      leak_suspects_.push_back({variant, has_grown});
    if (!is_changed && result_.unchanged.size() < most_unchanged &&
        std::has_single_bit<unsigned>(repeats))
      result_.unchanged.push_back(variant);
  }

  const VariantMutator& mutator_;
  const PairedRunner& runner_;
  const TurnFinder& turns_;
  const ExplorationLimits& limits_;
  Explored& result_;
  Clock::time_point start_ = Clock::now();
  Random random_;
  Corpus corpus_;
  std::set<Digest> seen_;
  std::size_t last_discovery_ = 0;
  int stale_rounds_ = 0;
  std::map<std::tuple<Turns, bool, bool>, int> ways_;
  std::vector<LeakSuspect> leak_suspects_;
};

/// A function may take a length and still read the zero byte that the test's literal ends in.
void find_needed_terminators(std::span<const Variant> originals, const PairedRunner& runner) {
  std::vector<Variant> exact;
  for (const auto& [seed, values] : originals) {
    if (std::ranges::count(seed->slots, Slot::Kind::buffer, &Slot::kind) > 0)
      exact.push_back({seed, seed->values});
  }
  std::set<const FunctionRecord*> functions;
  const std::vector<PairedRun> runs = runner.run(exact);
  for (std::size_t i = 0; i < exact.size(); ++i) {
    if (is_dropped(runs[i].before) && runs[i].after.run.fault != Run::Fault::none)
      functions.insert(exact[i].seed->function);
  }
  for (const auto& [seed, values] : exact)
    seed->needs_terminator = functions.contains(seed->function);
}

}  // namespace

void try_seeds(SeedSet& seeds, const PairedRunner& runner, const TurnFinder& turns,
               Explored& result) {
  constexpr std::int64_t first_steps = 20'000'000;
  std::vector<Variant> originals;
  std::vector<ChangedVariant> changed;
  for (Seed& seed : seeds.all) {
    if (seed.step_limit != 0) continue;
    seed.step_limit = first_steps;
    originals.push_back({&seed});
  }
  const std::vector<PairedRun> runs = runner.run(originals);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    Seed& seed = *originals[i].seed;
    learn_seed(seed, runs[i], *runner.pair().after.table);
    if (!runs[i].has_started() || !runs[i].reaches_patch()) continue;
    result.marks_run.insert(runs[i].after.log.marks.begin(), runs[i].after.log.marks.end());
    ++result.reaching_seeds;
    auto divergence = runner.divergence(originals[i], runs[i]);
    const bool is_cured = is_dropped(runs[i].before) && runs[i].after.run.fault == Run::Fault::none;
    if (!divergence && !is_cured) continue;
    if (seed.is_of_mended_test) seed.near = Near::failing;
    (divergence ? changed : result.changed_seeds)
        .push_back(
            {{&seed, seed.values}, divergence.value_or(Divergence()), turns.turns_of(runs[i])});
  }
  drop_chance_changes(runner, changed);
  std::ranges::move(changed, std::back_inserter(result.changed_seeds));
  // What the patch mends may not show in what the driver sees.
  if (std::ranges::count(seeds.all, Near::failing, &Seed::near) == 0) {
    for (Seed& seed : seeds.all) seed.near = seed.is_of_mended_test ? Near::failing : Near::passing;
  }
  find_needed_terminators(originals, runner);
}

void explore(SeedSet& seeds, const VariantMutator& mutator, const PairedRunner& runner,
             const TurnFinder& turns, const ExplorationLimits& limits, RivalValues& rivals,
             Explored& result) {
  Explorer(mutator, runner, turns, limits, result).run(seeds, rivals);
}

}  // namespace aprkit::detail::exploration
