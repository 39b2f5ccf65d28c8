#include "evaluate/patched_coverage.hpp"

#include <algorithm>
#include <numeric>

namespace aprkit::detail {
namespace {

/// Where probes alone break a passing test, a failure says nothing about the patch. Nor does it if
/// they make a test too slow or too large, or if the test is new and was never seen without the
/// patch.
bool is_excusable(const TestRecord& test, const TestRun& run) {
  return (run.outcome == TestOutcome::timed_out && test.may_end_early) || run.over_limit ||
         (test.needs_rebuild && test.passes()) || test.is_new;
}

/// In a slow suite, luck is ruled out only where it matters most: on the tests that failed, unless
/// they take long.
bool is_worth_refilling(const TestRecord& test, const Baseline& baseline) {
  return ((baseline.is_quick || !test.passes()) && test.time < Seconds(1)) ||
         test.reads_unset_memory;
}

/// As a search would hold a candidate to it.
TestRecord as_it_ran(TestRecord test, const TestRun& run, const ControlBlock& control,
                     const BuildRunner& runner, std::size_t sites) {
  constexpr int slowdown = 20;
  test.outcome = run.outcome;
  test.may_end_early = false;
  test.steps = control.steps_taken();
  test.step_limit = runner.subject().free_steps() + (slowdown * test.steps);
  test.woven_time_limit = Seconds(0.5) + (5 * run.time);
  test.reached_sites.resize(sites);
  for (std::size_t site = 0; site < sites; ++site) test.reached_sites[site] = control.reached(site);
  return test;
}

void note_coverage(const PreparedSubject& prepared, std::vector<TestRecord> ran,
                   PatchedVersion& version) {
  const PatchedProbes& probes = version.probes;
  version.is_run.assign(probes.sites, false);
  for (TestRecord& test : ran) {
    for (std::size_t site = 0; site < test.reached_sites.size(); ++site) {
      if (test.reached_sites[site]) version.is_run[site] = true;
    }
    const bool runs_change = probes.changes_file_scope ||
                             std::ranges::any_of(probes.changed_sites, [&](const NodeRecord* site) {
                               return test.passes() && test.reached_sites[site->site];
                             });
    if (!test.passes() || !runs_change) continue;
    test.index = version.covering_tests.size();
    version.covering_tests.push_back(std::move(test));
  }
  version.is_dead.assign(probes.is_gone.size(), false);
  for (const NodeRecord* site : prepared.runner.program().sites) {
    version.is_dead[site->site] =
        !version.is_run[site->site] && !probes.is_gone[site->site] &&
        !prepared.probed.unwoven.contains(site->function->file) &&
        std::ranges::any_of(prepared.baseline.tests,
                            [&](const TestRecord& test) { return test.reached_sites[site->site]; });
  }
}

}  // namespace

std::optional<std::string> cover_patch(const PreparedSubject& prepared, const Snapshot& probed,
                                       std::span<const std::string> failing, std::size_t fills,
                                       PatchedVersion& version) {
  const BuildRunner& runner = prepared.runner;
  const std::vector<TestRecord>& tests = version.tests.baseline.tests;
  std::vector<Flag> all_sites(version.probes.sites);
  std::iota(all_sites.begin(), all_sites.end(), 0);
  std::vector<TestRecord> ran(tests.size());
  std::atomic<const TestRecord*> failed = nullptr;
  runner.pool().for_each(fills * tests.size(), [&](Worker& worker, std::size_t turn) {
    const TestRecord& test = tests[turn % tests.size()];
    const std::size_t round = turn / tests.size();
    const bool fails_anyway = std::ranges::count(failing, test.name()) > 0;
    if (failed != nullptr || (fails_anyway && (round > 0 || test.ran_away))) return;
    if (round > 0 && !is_worth_refilling(test, prepared.baseline)) return;
    const TestRun run = runner.run_woven(
        worker, probed, test, std::span(all_sites).first(round == 0 ? all_sites.size() : 0),
        fill_bytes.at(round), Patience::confirming);
    if (round == 0) ran[turn] = as_it_ran(test, run, worker.control(), runner, all_sites.size());
    if (run.outcome != TestOutcome::passed && !fails_anyway && !is_excusable(test, run))
      failed = &test;
  });
  if (failed != nullptr) return failed.load()->name();
  note_coverage(prepared, std::move(ran), version);
  return std::nullopt;
}

}  // namespace aprkit::detail
