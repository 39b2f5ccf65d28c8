#include "evaluate/hole_schemata.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "source/edit/render.hpp"
#include "source/terms/hole_channel.hpp"

namespace aprkit::detail {
namespace {

/// Bounds what holes that may never be asked for again add to the builds.
constexpr std::size_t most_kept = 1200;

}  // namespace

std::vector<std::vector<HoleSchemata::Placed>> HoleSchemata::place(
    std::span<const Hole* const> holes) {
  std::vector<std::vector<Placed>> result(size());
  for (const Hole* hole : holes) {
    const Candidate edits = hole->fill(hole_call(hole->terms->record(), hole->type));
    std::vector<Switch> switches;
    if (edits_are_compatible(edits)) switches = plan_switches(edits).value_or(switches);
    std::string text;
    for (const Switch& each : switches) text += fmt::format("{} {}", each.site->site, each.text);
    const std::size_t home =
        homes_.try_emplace(digest_of(text), homes_.size() % size()).first->second;
    result[home].push_back({hole, schemata_[home].identify(std::move(switches))});
  }
  return result;
}

void HoleSchemata::weave(Worker& builder, std::size_t schema, std::span<Placed> holes) {
  std::set<MutantSchema::SwitchId> needed;
  std::vector<MutantSchema::SwitchId> named;
  for (const auto& [hole, switches] : holes) {
    std::ranges::copy(switches, std::back_inserter(named));
    if (!hole->choices.empty()) needed.insert(switches.begin(), switches.end());
  }
  const std::set fresh(named.begin(), named.end());
  std::vector<MutantSchema::SwitchId>& kept = kept_[schema];
  std::erase_if(kept, [&](MutantSchema::SwitchId id) { return fresh.contains(id); });
  kept.insert(kept.begin(), named.begin(), named.end());
  kept.resize(std::min(kept.size(), most_kept / size()));
  schemata_[schema].announce(MutantSchema::User::holes, kept);
  schemata_[schema].provide(builder, needed, {});

  const auto is_woven = [&](auto id) {
    return schemata_[schema].state(id) == MutantSchema::State::woven;
  };
  for (Placed& each : holes) {
    if (!std::ranges::all_of(each.switches, is_woven)) each.switches.clear();
  }
}

}  // namespace aprkit::detail
