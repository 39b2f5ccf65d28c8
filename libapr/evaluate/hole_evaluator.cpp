#include "evaluate/hole_evaluator.hpp"

#include <algorithm>

#include "evaluate/caching_evaluator.hpp"

namespace aprkit::detail {
namespace {

Candidate filled(const Hole& hole, std::size_t position) {
  return hole.fill(hole.terms->phrase(hole.choices[position]));
}

}  // namespace

HoleEvaluator::HoleEvaluator(const PreparedSubject& prepared, Engine engine,
                             CachingEvaluator& edits, std::deque<MutantSchema>& schemata,
                             const OutcomeMemory& memory)
    : prepared_(prepared),
      interprets_(engine == Engine::automatic),
      engine_(prepared, schemata, memory),
      edits_(edits) {}

void HoleEvaluator::screen_groups(const Hole& hole, Sifting& sifting) {
  constexpr std::size_t batch_size = 2048;

  const auto groups = std::exchange(sifting.passing, {});
  for (std::size_t first = 0; first < groups.size() && sifting.is_decided; first += batch_size) {
    std::vector<Candidate> batch;
    for (std::size_t i = first; i < std::min(groups.size(), first + batch_size); ++i)
      batch.push_back(filled(hole, groups[i].front()));
    const std::vector<Evaluation> evaluations = edits_.screen(batch);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (evaluations[i].passes_all()) sifting.passing.push_back(groups[first + i]);
      if (evaluations[i].status == Evaluation::Status::undecided) sifting.is_decided = false;
    }
  }
  if (!sifting.is_decided) sifting.passing.clear();
  sifting.runs += groups.size();
}

Sifting HoleEvaluator::sift_as_edits(const Hole& hole) {
  Sifting sifting{true, {}, 0};
  for (std::size_t i = 0; i < hole.choices.size(); ++i) {
    if (i < hole.most_runs) {
      sifting.passing.push_back({i});
    } else {
      sifting.postponed.push_back(i);
    }
  }
  screen_groups(hole, sifting);
  return sifting;
}

std::vector<Sifting> HoleEvaluator::sift(std::span<const Hole> holes) {
  std::vector<std::optional<Sifting>> woven(holes.size());
  if (interprets_) woven = engine_.sift(holes);
  const bool needs_builds =
      std::ranges::any_of(prepared_.baseline.tests, &TestRecord::needs_rebuild);
  std::vector<Sifting> results;
  for (std::size_t i = 0; i < holes.size(); ++i) {
    std::optional<Sifting>& sifting = woven[i];
    if (sifting && needs_builds) {
      // They are counted again as ordinary candidates.
      std::atomic<std::size_t>& counter = prepared_.runner.run_control().candidates;
      counter -= std::min(counter.load(), sifting->passing.size());
      screen_groups(holes[i], *sifting);
    }
    results.push_back(sifting ? std::move(*sifting) : sift_as_edits(holes[i]));
  }
  return results;
}

}  // namespace aprkit::detail
