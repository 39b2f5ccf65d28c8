#include "evaluate/hole_boards.hpp"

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

HoleBoards::HoleBoards(const Subject& subject) {
  const Crew& crew = subject.workshop.crew();
  // Where builds are slow, one that all share is cheaper, and may be parallel itself.
  const std::size_t count = subject.workshop.builds_quickly() ? crew.size() : 1;
  for (std::size_t i = 0; i < count; ++i) boards_.emplace_back(subject, fmt::format("holes-{}", i));
  kept_.resize(count);
}

std::vector<std::vector<HoleBoards::Placed>> HoleBoards::place(std::span<const Hole* const> holes) {
  std::vector<std::vector<Placed>> result(size());
  for (const Hole* hole : holes) {
    const Candidate edits = hole->fill(hole_call(hole->terms->record(), hole->type));
    std::vector<Switch> switches;
    if (edits_are_compatible(edits)) switches = plan_switches(edits).value_or(switches);
    std::string text;
    for (const Switch& each : switches) text += fmt::format("{} {}", each.site->site, each.text);
    const std::size_t home =
        homes_.try_emplace(digest_of(text), homes_.size() % size()).first->second;
    result[home].push_back({hole, boards_[home].identify(std::move(switches))});
  }
  return result;
}

void HoleBoards::weave(Worker& builder, std::size_t board, std::span<Placed> holes) {
  std::set<Switchboard::SwitchId> needed;
  std::vector<Switchboard::SwitchId> named;
  for (const auto& [hole, switches] : holes) {
    std::ranges::copy(switches, std::back_inserter(named));
    if (!hole->choices.empty()) needed.insert(switches.begin(), switches.end());
  }
  const std::set fresh(named.begin(), named.end());
  std::vector<Switchboard::SwitchId>& kept = kept_[board];
  std::erase_if(kept, [&](Switchboard::SwitchId id) { return fresh.contains(id); });
  kept.insert(kept.begin(), named.begin(), named.end());
  kept.resize(std::min(kept.size(), most_kept / size()));
  boards_[board].provide(builder, needed, kept);

  const auto is_woven = [&](auto id) {
    return boards_[board].state(id) == Switchboard::State::woven;
  };
  for (Placed& each : holes) {
    if (!std::ranges::all_of(each.switches, is_woven)) each.switches.clear();
  }
}

}  // namespace aprkit::detail
