#include "evaluate/hole_engine.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include <fmt/format.h>

#include "evaluate/shards.hpp"

namespace aprkit::detail {

HoleEngine::HoleEngine(const PreparedSubject& prepared, std::deque<MutantSchema>& schemata,
                       const OutcomeMemory& memory)
    : prepared_(prepared), memory_(memory), schemata_(schemata), order_(prepared.baseline) {}

void HoleEngine::for_each_hole(std::vector<const Hole*> holes, const Task& task) {
  const WorkerPool& pool = prepared_.runner.pool();
  // With the largest first, the workers end at about the same time.
  std::ranges::stable_sort(holes, std::greater(),
                           [](const Hole* hole) { return hole->choices.size(); });
  std::map<const Worker*, Valuation> valuations;
  for (std::size_t i = 0; i < pool.size(); ++i) valuations[&pool.at(i)];
  try {
    std::vector<std::vector<HoleSchemata::Placed>> shards = schemata_.place(holes);
    const auto build = [&](Worker& worker, std::size_t shard) {
      schemata_.weave(worker, shard, shards[shard]);
      std::erase_if(shards[shard],
                    [](const HoleSchemata::Placed& each) { return each.hole->choices.empty(); });
      return shards[shard].size();
    };
    for_each_in_shards(pool, shards.size(), build,
                       [&](Worker& worker, std::size_t shard, std::size_t i) {
                         const auto& [hole, switches] = shards[shard][i];
                         ExpressionPartitioner partitioner(prepared_, schemata_.at(shard), switches,
                                                           *hole, worker, valuations.at(&worker));
                         task(*hole, switches.empty() ? nullptr : &partitioner);
                       });
  } catch (const Interrupted&) {
    prepared_.runner.run_control().log(LogLevel::detail, "stopped with holes undecided");
  }
}

std::vector<std::optional<Sifting>> HoleEngine::sift(std::span<const Hole> holes) {
  RunControl& run_control = prepared_.runner.run_control();
  const Seconds start = run_control.elapsed();
  const std::size_t decided_before = run_control.candidates;
  const std::size_t runs_before = run_control.test_runs;
  std::vector<std::optional<Sifting>> results;
  std::vector<const Hole*> open;
  for (const Hole& hole : holes) {
    const std::optional<Sifting> earlier =
        hole.choices.empty() ? std::nullopt : memory_.recall(hole);
    results.emplace_back(earlier.value_or(Sifting{hole.choices.empty(), {}, 0}));
    if (earlier) {
      run_control.recalled += hole.choices.size();
    } else {
      open.push_back(&hole);
    }
  }

  const std::vector<std::size_t> tests = order_.best_first();
  std::mutex order_mutex;
  for_each_hole(std::move(open), [&](const Hole& hole, ExpressionPartitioner* partitioner) {
    std::optional<Sifting>& result = results[static_cast<std::size_t>(&hole - holes.data())];
    if (partitioner == nullptr) {
      result.reset();
      return;
    }
    std::vector<ExpressionPartitioner::Tally> tallies(tests.size());
    result = partitioner->sift(tests, tallies);
    memory_.keep(hole, *result);
    const std::scoped_lock lock(order_mutex);
    for (const std::size_t test : tests)
      order_.record(test, tallies[test].failures, tallies[test].passes);
  });
  if (run_control.test_runs > runs_before)
    run_control.log(LogLevel::detail, fmt::format("sifted {} choices by {} runs in {:.2f} s",
                                                  run_control.candidates - decided_before,
                                                  run_control.test_runs - runs_before,
                                                  (run_control.elapsed() - start).count()));
  return results;
}

std::vector<Observation> HoleEngine::observe(std::span<const Hole> holes,
                                             std::span<const Test> tests) {
  std::vector<Observation> results;
  std::vector<const Hole*> all;
  for (const Hole& hole : holes) {
    results.emplace_back(hole.choices.size());
    all.push_back(&hole);
  }
  for_each_hole(std::move(all), [&](const Hole& hole, ExpressionPartitioner* partitioner) {
    if (partitioner != nullptr)
      results[static_cast<std::size_t>(&hole - holes.data())] = partitioner->observe(tests);
  });
  return results;
}

}  // namespace aprkit::detail
