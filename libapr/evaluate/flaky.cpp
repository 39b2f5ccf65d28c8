#include "evaluate/flaky.hpp"

#include <algorithm>
#include <atomic>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr int most_repeats = 9;

bool passes_again(const BuildRunner& runner, Worker& worker, const TestRecord& test,
                  bool fixed_addresses) {
  return runner.run_plain(worker, runner.plain(), test, 2 * test.time_limit, fixed_addresses)
             .outcome == TestOutcome::passed;
}

void mark_flaky(TestRecord& test) {
  test.outcome = TestOutcome::not_run;
  test.is_flaky = true;
}

/// Whether the test passes at fixed addresses; empty if that varies.
std::optional<bool> steady_outcome(const BuildRunner& runner, Worker& worker,
                                   const TestRecord& test) {
  const bool first = passes_again(runner, worker, test, true);
  for (int repeat = 0; repeat < most_repeats; ++repeat) {
    if (passes_again(runner, worker, test, true) != first) return std::nullopt;
  }
  return first;
}

}  // namespace

void recheck(const BuildRunner& runner, Worker& worker, TestRecord& test) {
  if (!test.ran_away && !steady_outcome(runner, worker, test)) mark_flaky(test);
}

void repeat_tests(const BuildRunner& runner, std::span<TestRecord> tests, Repeats repeats) {
  const RunControl& run_control = runner.run_control();
  std::vector<TestRecord*> queue;
  for (TestRecord& test : tests) {
    // A run with probes repeats it anyway, and a test on an input costs next to nothing.
    const bool is_spared =
        repeats == Repeats::failing && test.passes() && !test.source->has_input();
    if (test.outcome != TestOutcome::not_run && !test.ran_away && !is_spared)
      queue.push_back(&test);
  }
  const auto passing =
      std::ranges::stable_partition(queue, [](const TestRecord* test) { return !test->passes(); });
  const auto failing = static_cast<std::size_t>(passing.begin() - queue.begin());
  std::vector<std::atomic<bool>> differs(queue.size());
  const auto repeat = [&](std::size_t first, std::size_t count, int rounds, Seconds until) {
    runner.pool().for_each(
        count * static_cast<std::size_t>(rounds), [&](Worker& worker, std::size_t turn) {
          const std::size_t index = first + (turn % count);
          if (!differs[index] && run_control.elapsed() < until &&
              passes_again(runner, worker, *queue[index], false) != queue[index]->passes())
            differs[index] = true;
        });
  };
  repeat(0, queue.size(), 1, Seconds::max());
  const Seconds until =
      run_control.elapsed() + std::max({run_control.elapsed() / 20, run_control.budget() / 3000,
                                        std::min(run_control.budget() / 600, Seconds(0.2))});
  repeat(0, failing, most_repeats, until);
  repeat(failing, queue.size() - failing, most_repeats, until);

  runner.pool().for_each(queue.size(), [&](Worker& worker, std::size_t index) {
    TestRecord& test = *queue[index];
    if (!differs[index]) return;
    // An outcome that follows the addresses comes from undefined behaviour, which is a bug to
    // repair. Then it varies again and again, and at fixed addresses never.
    const auto differs_again = [&] {
      for (int round = 0; round < 3 * most_repeats; ++round) {
        if (passes_again(runner, worker, test, false) != test.passes()) return true;
      }
      return false;
    };
    if (!steady_outcome(runner, worker, test) || !differs_again()) {
      mark_flaky(test);
    } else if (test.passes()) {
      test.outcome = TestOutcome::failed;
    }
  });
}

void set_aside_unusable(Baseline& baseline, RunControl& run_control) {
  std::vector<std::string> flaky;
  std::erase_if(baseline.tests, [&](const TestRecord& test) {
    if (test.is_flaky) flaky.push_back(test.name());
    if (test.is_flaky) baseline.drop_whole_of(test);
    if (test.outcome == TestOutcome::not_run) baseline.set_aside.push_back(test.name());
    return test.outcome == TestOutcome::not_run;
  });
  for (std::size_t i = 0; i < baseline.tests.size(); ++i) baseline.tests[i].index = i;
  if (!flaky.empty())
    run_control.log(LogLevel::warning, fmt::format("left out as flaky: {}", list_of(flaky)));
  if (baseline.tests.empty()) {
    throw Error(
        fmt::format("no test is usable: all {} are skipped or flaky.\n"
                    "Add one that fails in the same way on every run.",
                    baseline.set_aside.size()));
  }
}

}  // namespace aprkit::detail
