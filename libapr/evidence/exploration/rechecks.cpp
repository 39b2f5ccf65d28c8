#include "evidence/exploration/rechecks.hpp"

#include <algorithm>
#include <map>

namespace aprkit::detail::exploration {
namespace {

bool is_same_divergence(const Divergence& some, const std::optional<Divergence>& other) {
  return other && some.fault == other->fault && some.call == other->call &&
         std::ranges::equal(some.parts, other->parts, [](const auto& first, const auto& second) {
           return first.before == second.before && first.after == second.after;
         });
}

/// Runs those at `positions` again, and clears the kind of each that comes out otherwise.
std::set<const Seed*> recheck_changes(const PairedRunner& runner,
                                      std::span<const std::size_t> positions,
                                      std::vector<ChangedVariant>& changed) {
  std::vector<Variant> variants;
  variants.reserve(positions.size());
  for (const std::size_t i : positions) variants.push_back(changed[i].variant);
  // A new start would also draw anew what a test draws before its calls, but it may be slow.
  const bool starts_anew = std::ranges::all_of(
      variants, [](const Variant& each) { return !each.seed->launch->is_slow(); });
  const std::vector<PairedRun> runs = runner.run(variants, {.fixed_addresses = !starts_anew});
  std::set<const Seed*> varying;
  for (std::size_t k = 0; k < variants.size(); ++k) {
    Divergence& divergence = changed[positions[k]].divergence;
    if (is_same_divergence(divergence, runner.divergence(variants[k], runs[k]))) continue;
    divergence.kind.clear();
    varying.insert(variants[k].seed);
  }
  return varying;
}

}  // namespace

void drop_chance_changes(const PairedRunner& runner, std::vector<ChangedVariant>& changed) {
  constexpr int few = 2;
  constexpr std::size_t most_at_once = 600;
  std::erase_if(changed, [](ChangedVariant& each) {
    std::erase_if(each.divergence.parts, [&](const Divergence::Part& part) {
      return each.variant.seed->noise.contains(part.name);
    });
    return each.divergence.parts.empty() && each.divergence.fault == Run::Fault::none;
  });
  std::map<std::pair<const Seed*, std::string>, int> counts;
  std::vector<std::size_t> first;
  std::vector<std::size_t> rest;
  for (std::size_t i = 0; i < changed.size(); ++i) {
    const int count = ++counts[{changed[i].variant.seed, changed[i].divergence.kind}];
    (count <= few && first.size() < most_at_once ? first : rest).push_back(i);
  }
  const std::set<const Seed*> varying = recheck_changes(runner, first, changed);
  std::erase_if(rest, [&](std::size_t i) { return !varying.contains(changed[i].variant.seed); });
  for (std::size_t k = most_at_once; k < rest.size(); ++k) changed[rest[k]].divergence.kind.clear();
  rest.resize(std::min(rest.size(), most_at_once));
  recheck_changes(runner, rest, changed);
  std::erase_if(changed, [](const ChangedVariant& each) { return each.divergence.kind.empty(); });
}

void keep_steady(const PairedRunner& runner, std::vector<ChangedVariant>& examples) {
  constexpr int rounds = 2;
  for (int round = 0; round < rounds; ++round) {
    std::vector<std::size_t> positions;
    for (std::size_t i = 0; i < examples.size(); ++i) {
      if (examples[i].leaked_bytes == 0 && !examples[i].variant.seed->launch->is_slow())
        positions.push_back(i);
    }
    recheck_changes(runner, positions, examples);
    std::erase_if(examples,
                  [](const ChangedVariant& each) { return each.divergence.kind.empty(); });
  }
}

std::size_t new_leak_in(const Variant& variant, const PairedRun& run) {
  const std::size_t before = run.before.leaked_bytes;
  // Many programs leave it to their end to free what they hold.
  const bool is_new = run.has_started() && run.before.log.heap_growth &&
                      run.after.leaked_bytes > before && (variant.seed->point || before == 0);
  return is_new ? run.after.leaked_bytes - before : 0;
}

std::vector<ChangedVariant> find_leaks(const PairedRunner& runner, const TurnFinder& turns,
                                       std::vector<LeakSuspect> suspects) {
  constexpr std::size_t most_checks = 24;
  std::ranges::stable_partition(suspects, &LeakSuspect::has_grown);
  std::vector<Variant> variants;
  for (LeakSuspect& suspect : std::span(suspects).first(std::min(suspects.size(), most_checks)))
    variants.push_back(std::move(suspect.variant));
  const std::vector<PairedRun> runs = runner.run(variants, {.checks_leaks = true});
  std::vector<ChangedVariant> leaks;
  for (std::size_t i = 0; i < variants.size(); ++i) {
    if (const std::size_t bytes = new_leak_in(variants[i], runs[i]); bytes > 0)
      leaks.push_back({variants[i], {.kind = "leak"}, turns.turns_of(runs[i]), bytes});
  }
  return leaks;
}

}  // namespace aprkit::detail::exploration
