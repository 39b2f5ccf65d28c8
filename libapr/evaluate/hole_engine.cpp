#include "evaluate/hole_engine.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <numeric>

#include "edit/render.hpp"
#include "evaluate/sifter.hpp"

namespace aprkit::detail {
namespace {

/// Bounds what holes that may never be asked for again add to a build.
constexpr std::size_t most_kept = 600;

}  // namespace

HoleEngine::HoleEngine(const Subject& subject)
    : subject_(subject), board_(subject, "holes"), order_(subject.baseline) {}

std::vector<HoleEngine::Switches> HoleEngine::weave(std::span<const Hole> holes, bool to_keep) {
  std::vector<Switches> result(holes.size());
  std::set<Switchboard::SwitchId> needed;
  for (std::size_t i = 0; i < holes.size(); ++i) {
    const Candidate edits = holes[i].fill(hole_call(holes[i].terms->record(), holes[i].type));
    auto switches = edits_are_compatible(edits) ? plan_switches(edits) : std::nullopt;
    if (!switches) continue;
    const std::vector<Switchboard::SwitchId> ids = board_.identify(std::move(*switches));
    needed.insert(ids.begin(), ids.end());
    result[i] = ids;
  }
  std::erase_if(kept_, [&](Switchboard::SwitchId id) { return needed.contains(id); });
  kept_.resize(std::min(kept_.size(), most_kept));
  board_.provide(needed, kept_);
  if (to_keep) kept_.insert(kept_.begin(), needed.begin(), needed.end());
  for (Switches& ids : result) {
    const auto is_woven = [&](auto id) { return board_.state(id) == Switchboard::State::woven; };
    if (ids && !std::ranges::all_of(*ids, is_woven)) ids.reset();
  }
  return result;
}

std::vector<std::optional<Sifting>> HoleEngine::sift(std::span<const Hole> holes) {
  std::vector<std::optional<Sifting>> results(holes.size(), Sifting{});
  Monitor& monitor = subject_.workshop.monitor();
  const Seconds start = monitor.elapsed();
  const std::size_t runs_before = monitor.test_runs;
  const Crew& crew = subject_.workshop.crew();
  const std::vector<std::size_t> tests = order_.best_first();
  std::map<const Worker*, std::pair<Valuation, std::vector<Sifter::Tally>>> desks;
  for (std::size_t i = 0; i < crew.size(); ++i) desks[&crew.at(i)].second.resize(tests.size());
  // With the largest first, the workers end at about the same time.
  std::vector<std::size_t> queue(holes.size());
  std::iota(queue.begin(), queue.end(), 0);
  std::ranges::stable_sort(queue, std::greater(), [&](auto i) { return holes[i].choices.size(); });
  try {
    const std::vector<Switches> woven = weave(holes, true);
    crew.for_each(holes.size(), [&](Worker& worker, std::size_t turn) {
      const std::size_t i = queue[turn];
      auto& [valuation, tallies] = desks.at(&worker);
      if (const Switches& ids = woven[i]) {
        results[i] =
            Sifter(subject_, board_, *ids, holes[i], worker, valuation).sift(tests, tallies);
      } else {
        results[i].reset();
      }
    });
  } catch (const Interrupted&) {
    monitor.log(LogLevel::detail, "stopped with holes undecided");
  }
  std::size_t choices = 0;
  for (const Hole& hole : holes) choices += hole.choices.size();
  monitor.log(LogLevel::detail, fmt::format("sifted {} choices of {} holes by {} runs in {:.2f} s",
                                            choices, holes.size(), monitor.test_runs - runs_before,
                                            (monitor.elapsed() - start).count()));
  for (const auto& [worker, desk] : desks) {
    for (const std::size_t test : tests)
      order_.record(test, desk.second[test].failures, desk.second[test].passes);
  }
  return results;
}

std::vector<Observation> HoleEngine::observe(std::span<const Hole> holes,
                                             std::span<const Test> tests) {
  std::vector<Observation> results;
  results.reserve(holes.size());
  for (const Hole& hole : holes) results.emplace_back(hole.choices.size());
  try {
    const std::vector<Switches> woven = weave(holes, false);
    subject_.workshop.crew().for_each(holes.size(), [&](Worker& worker, std::size_t i) {
      Valuation valuation;
      if (const Switches& ids = woven[i]; ids && !holes[i].choices.empty())
        results[i] = Sifter(subject_, board_, *ids, holes[i], worker, valuation).observe(tests);
    });
  } catch (const Interrupted&) {
    subject_.workshop.monitor().log(LogLevel::detail, "stopped with values unobserved");
  }
  return results;
}

}  // namespace aprkit::detail
