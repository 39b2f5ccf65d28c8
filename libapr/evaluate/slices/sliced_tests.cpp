#include "evaluate/slices/sliced_tests.hpp"

#include <algorithm>
#include <numeric>

namespace aprkit::detail {
namespace {

constexpr const char* slice_log_name = "aprkit-slices";

std::pair<TestRun, SliceLog> run_with_slicer(const BuildRunner& runner, Worker& worker,
                                             const Snapshot& probed, const TestRecord& test,
                                             std::span<const Flag> sites,
                                             aprkit_slice_header header, Seconds limit) {
  header.features = static_cast<std::uint32_t>(3 * runner.program().sites.size());
  header.wants_moments = test.passes() ? 0 : 1;
  worker.load(probed);
  create_slice_log(worker.tmp() / slice_log_name, header);
  TestRun run = runner.run_sliced(worker, test, sites, slice_log_name, limit);
  return {std::move(run), read_slice_log(worker.tmp() / slice_log_name, header.features)};
}

/// A slice passes unless it first ran within one of the failures.
void add_passing_slices(const SliceLog& log, const std::vector<SliceFailure>& failures,
                        std::set<std::uint64_t>& passing) {
  for (std::uint32_t number = 0; number < log.processes.size(); ++number) {
    for (const auto& [hash, first] : log.processes[number].first_calls) {
      const bool is_in_failure =
          std::ranges::any_of(failures, [&, call = first](const SliceFailure& failure) {
            return failure.process == number && failure.calls.back().number <= call &&
                   call <= failure.calls.front().number;
          });
      if (!is_in_failure) passing.insert(hash);
    }
  }
}

}  // namespace

std::optional<TestRun> SliceRecorder::record(Worker& worker, const TestRecord& test,
                                             std::span<const Flag> sites) {
  // The parts of a test that prints TAP all run the same, so the passing one adds nothing.
  const auto& part = test.source->tap_part;
  if (!runner_.subject().splits_tests() || test.source->has_input() || (part && part->is_rest))
    return std::nullopt;
  constexpr int slicer_slowdown = 2;
  auto [run, log] = run_with_slicer(runner_, worker, probed_, test, sites, {},
                                    slicer_slowdown * test.woven_time_limit);
  if ((run.outcome == TestOutcome::passed) != test.passes()) return std::nullopt;
  add(test, run, std::move(log));
  return std::move(run);
}

void SliceRecorder::add(const TestRecord& test, const TestRun& run, SliceLog log) {
  SlicedFailingTest failing;
  failing.time = run.time;
  if (!test.passes()) {
    failing.failures = find_failures(log, run.output);
    std::set<Feature> all;
    for (const auto& [hash, features] : log.slices) all.insert(features.begin(), features.end());
    failing.features.assign(all.begin(), all.end());
    for (const SlicedProcess& process : log.processes)
      failing.call_counts.push_back(process.call_count);
  }
  const std::scoped_lock lock(mutex_);
  if (test.passes() || !failing.failures.empty())
    add_passing_slices(log, failing.failures, tests_.passing);
  if (!failing.features.empty()) tests_.failing[test.subject_index] = std::move(failing);
  tests_.features.merge(log.slices);
}

bool is_mended_by_switch(const BuildRunner& runner, Worker& worker, const Snapshot& probed,
                         const TestRecord& test, const SlicedFailingTest& sliced,
                         const SliceFailure& failure, std::uint32_t call, Feature feature) {
  std::vector<Flag> sites(runner.program().sites.size());
  std::iota(sites.begin(), sites.end(), 0);
  aprkit_slice_header header{};
  header.switched_feature = feature;
  header.switched_process = failure.process;
  header.switched_call = call;
  const auto [run, log] =
      run_with_slicer(runner, worker, probed, test, sites, header, Seconds(0.1) + 2 * sliced.time);
  if (run.outcome == TestOutcome::passed) return true;
  if (failure.process >= log.processes.size()) return false;

  // The test may fail for a second reason, or take long once it gets past the first.
  const std::uint32_t calls = log.processes[failure.process].call_count;
  const std::uint32_t calls_before = sliced.call_counts[failure.process];
  const bool ended_there = failure.calls.front().number == calls_before && failure.calls.size() > 1;
  if (ended_there && calls > calls_before + aprkit_recent_calls) return true;
  const std::vector<SliceFailure> now = find_failures(log, run.output);
  return run.outcome == TestOutcome::failed && !now.empty() &&
         now.size() < sliced.failures.size() && now.front().sign == failure.sign &&
         calls >= calls_before;
}

}  // namespace aprkit::detail
