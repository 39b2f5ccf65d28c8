#include "evidence/exploration/paired_runner.hpp"

#include <algorithm>
#include <map>

#include "runtime/driver/protocol.h"
#include "support/parallel.hpp"

namespace aprkit::detail::exploration {

bool PairedRun::reaches_patch() const {
  return !after.log.marks.empty() && *after.log.marks.begin() < aprkit_first_near_mark;
}

std::size_t PairedRunner::width() const {
  return std::max<std::size_t>(runner_.pool().size() / 2, 1);
}

Outcome PairedRunner::run_one(Worker& worker, const DrivenVersion& version, const Variant& variant,
                              RunWishes wishes) const {
  worker.load(version.build);
  ControlBlock& control = worker.control();
  const std::int64_t limit = variant.seed->step_limit;
  control.reset(limit > 0 ? limit : ControlBlock::unlimited_steps, fill_bytes.front());
  for (std::size_t site = 0; site < pair_.sites; ++site) control.arm(site);
  ++runner_.run_control().test_runs;
  Outcome outcome = run_variant(worker, variant, wishes);
  outcome.run.reached.resize(pair_.sites);
  for (std::size_t site = 0; site < pair_.sites; ++site) {
    if (control.reached(site)) outcome.run.reached[site] = true;
  }
  return outcome;
}

std::vector<PairedRun> PairedRunner::run(std::span<const Variant> variants, RunWishes wishes,
                                         Clock::time_point end) const {
  std::vector<std::vector<std::size_t>> groups;
  std::map<const Launch*, std::size_t> group_of;
  for (std::size_t i = 0; i < variants.size(); ++i) {
    const auto [known, is_new] = group_of.try_emplace(variants[i].seed->launch, groups.size());
    (is_new ? groups.emplace_back() : groups[known->second]).push_back(i);
  }
  const WorkerPool& pool = runner_.pool();
  std::vector<PairedRun> runs(variants.size());
  const std::size_t tasks = 2 * width();
  const auto run_group = [&](std::span<const std::size_t> group, Worker& worker, bool is_patched) {
    const DrivenVersion& version = is_patched ? pair_.after : pair_.before;
    const auto side = is_patched ? &PairedRun::after : &PairedRun::before;
    // A program that has not come to its calls twice in a row is not waited for again.
    int waits = 0;
    for (const std::size_t i : group) {
      const Clock::time_point start = Clock::now();
      if (start > end || waits == 2) return;
      const Outcome& outcome = runs[i].*side = run_one(worker, version, variants[i], wishes);
      waits = !outcome.has_started && Clock::now() - start > Seconds(1) ? waits + 1 : 0;
    }
  };
  parallel_for(std::min(tasks, pool.size()), tasks, [&](std::size_t /*thread*/, std::size_t task) {
    for (std::size_t group = task / 2; group < groups.size(); group += width())
      run_group(groups[group], pool.at(task % pool.size()), task % 2 == 0);
  });
  runner_.run_control().tick();
  return runs;
}

std::optional<Divergence> PairedRunner::divergence(const Variant& variant,
                                                   const PairedRun& run) const {
  if (!run.has_started() || is_dropped(run.before)) return std::nullopt;
  return divergence_of(run.before, *pair_.before.table, run.after, *pair_.after.table,
                       variant.seed->noise);
}

}  // namespace aprkit::detail::exploration
