#include "evidence/exploration/extent.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "support/text.hpp"

namespace aprkit::detail::exploration {
namespace {

/// Fewer inputs than these say too little, of the patch and of one kind of input.
constexpr std::size_t enough_reached = 200;
constexpr std::size_t enough_of_kind = 10;

Evidence finding_of(Finding finding, std::string reason, std::string next_step) {
  return {"differences",
          {.finding = finding, .reason = std::move(reason), .next_step = std::move(next_step)}};
}

/// Outside the patched functions, what is reached also depends on how far a test gets.
std::optional<Evidence> find_lost_code(const Explored& explored, const TurnFinder& turns,
                                       const ProgramRecord& program, const PatchedProbes& probes) {
  for (const NodeRecord* node : program.sites) {
    const SiteId site = node->site;
    if (site >= std::min(explored.runs_before.size(), explored.runs_after.size()) ||
        !turns.is_watched(site) || probes.is_gone[site] || node->kind == NodeKind::block ||
        explored.runs_before[site] < enough_of_kind || explored.runs_after[site] > 0)
      continue;
    return finding_of(
        Finding::doubts,
        fmt::format("Without the patch, {} inputs get to what was line {} of {}. With the patch, "
                    "none does.",
                    explored.runs_before[site], Node(*node).line(), node->function->file->path),
        "Check that this code can still be reached, and add a test that reaches it.");
  }
  return std::nullopt;
}

std::size_t count_distinct_near_failing(const Explored& explored) {
  std::set<Digest> distinct;
  for (const ChangedVariant& each : explored.changed) {
    if (each.variant.seed->near == Difference::Near::failing && each.leaked_bytes == 0)
      distinct.insert(each.values_seen);
  }
  return distinct.size();
}

}  // namespace

Extent extent_of(const Explored& explored, const BehaviourChange& change, const TurnFinder& turns,
                 const ProgramRecord& program, const PatchedProbes& probes) {
  if (change.inputs.reached < enough_reached) return {};
  if (auto lost = find_lost_code(explored, turns, program, probes)) return {std::move(lost)};
  const std::size_t others = change.inputs.reached - change.near_failing.reached;
  const std::size_t others_changed = change.inputs.changed - change.near_failing.changed;
  const std::string of_others =
      fmt::format("{} of the {} inputs that were made from passing checks", others_changed, others);
  if (2 * others < enough_reached) return {};
  if (3 * others_changed >= 2 * others) {
    return {
        finding_of(Finding::doubts,
                   fmt::format("It changes the result of most inputs that run it: {}.", of_others),
                   "Read the differences near passing tests, and check that they are meant.")};
  }

  // Inputs that are made from a few checks stay near those, and miss most of what a patch can
  // break.
  constexpr std::size_t enough_checks = 10;
  const bool cures_faults = explored.cured >= enough_of_kind && explored.cured == explored.faulty;
  const bool is_confined =
      explored.reaching_seeds >= enough_checks + explored.changed_seeds.size() &&
      20 * others_changed <= others && change.changed_otherwise == 0;
  const bool is_general = cures_faults || count_distinct_near_failing(explored) >= enough_of_kind;
  const bool is_clean =
      change.has_sanitizers && std::ranges::all_of(change.differences, [](const Difference& each) {
        return each.fault == Run::Fault::none && !each.leaks;
      });
  if (!is_confined || !is_general || !is_clean || !change.runs_all_changed_code) return {};
  return {finding_of(Finding::supports,
                     fmt::format("It {} {}. It changes the result of {}.",
                                 cures_faults ? "ends a fault on" : "changes the result of",
                                 cures_faults
                                     ? counted(explored.cured, "input")
                                     : fmt::format("{} inputs like those of the test that it fixes",
                                                   change.near_failing.changed),
                                 of_others),
                     "Check that the results after the patch are the right ones."),
          cures_faults};
}

}  // namespace aprkit::detail::exploration
