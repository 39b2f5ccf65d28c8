#include "evaluate/baseline.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include <functional>
#include "evaluate/flaky.hpp"
#include "evaluate/test_choice.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr Seconds least_time_limit{0.5};
constexpr int time_limit_factor = 5;
constexpr double share_of_slowest = 0.4;

class BaselineRunner {
public:
  BaselineRunner(const BuildRunner& runner, const Request& request)
      : runner_(runner),
        run_control_(runner.run_control()),
        test_timeout_(request.test_timeout),
        fix_(request.fix) {
    if (fix_.empty() && !runner.subject().test_to_fix().empty())
      fix_ = {runner.subject().test_to_fix()};
    for (const TestCase& source : runner.subject().tests()) {
      TestRecord& test = tests_.emplace_back();
      test.subject_index = tests_.size() - 1;
      test.source = &source;
    }
  }

  Baseline run(Repeats repeats) {
    run_all();
    set_limits();
    Baseline baseline{std::move(tests_), {}};
    for (const TestRecord& test : baseline.tests)
      baseline.suite_time += test.source->whole ? Seconds(0) : test.time;
    choose_between_wholes_and_cases(baseline, run_control_);
    if (runner_.subject().splits_tests())
      split_at_tap_points(baseline, runner_.subject().tests().size());
    if (fix_.empty()) {
      excuse_those_over_limits(baseline);
      warn_of_limits(baseline.excused,
                     "is left out, since other tests fail by themselves; if it shows the bug, name "
                     "it with --fix");
    } else {
      excuse_others(baseline, fix_);
    }
    warn_of_limits(
        baseline.tests,
        "so counts as failing; if that is not the bug, name the tests to mend with --fix");
    repeat_tests(runner_, baseline.tests, repeats);
    set_aside_unusable(baseline, run_control_);
    Seconds total{0};
    for (const TestRecord& test : baseline.tests) total += test.ran_away ? Seconds(0) : test.time;
    baseline.is_quick = total < Seconds(0.25);
    return baseline;
  }

private:
  /// `limit` is asked as each test starts.
  void run_some(std::span<const std::size_t> indices, const std::function<Seconds()>& limit) {
    runner_.pool().for_each(indices.size(), [&](Worker& worker, std::size_t i) {
      TestRecord& test = tests_[indices[i]];
      TestRun run = runner_.run_plain(worker, runner_.plain(), test, limit(), false);
      if (run.outcome == TestOutcome::timed_out) has_hung_ = true;
      test.outcome = run.outcome;
      test.time = run.time;
      test.remark = std::move(run.remark);
      test.ran_away = run.outcome == TestOutcome::timed_out || run.over_limit;
      test.output = test.ran_away ? "" : std::move(run.output);
      if (worker.is_dirty()) wrote_files_ = true;
      run_control_.tick();
    });
  }

  void warn_of_limits(std::span<const TestRecord> tests, std::string_view consequence) const {
    for (const TestRecord& test : tests) {
      if (test.exceeded_limit())
        run_control_.log(
            LogLevel::warning,
            fmt::format("test {} exceeds aprkit's limit on output, memory or processes, and {}",
                        test.name(), consequence));
    }
  }

  [[nodiscard]] Seconds long_time() const { return run_control_.budget() / 5; }

  [[nodiscard]] std::vector<std::size_t> timed_out() const {
    std::vector<std::size_t> indices;
    for (const TestRecord& test : tests_) {
      if (test.outcome == TestOutcome::timed_out) indices.push_back(test.subject_index);
    }
    return indices;
  }

  /// Slow cannot be told from endless except by waiting, and many tests may hang on one bug. So
  /// once a test has hung, the others get a short time, unless a slow one has been seen to finish.
  void run_all() {
    std::vector<std::size_t> pending(tests_.size());
    std::iota(pending.begin(), pending.end(), 0);
    const Seconds short_time = std::clamp(run_control_.budget() / 40, Seconds(0.25), Seconds(15));
    const Seconds most_time = std::max(short_time, long_time());
    run_some(pending, [&] { return test_timeout_.value_or(has_hung_ ? short_time : most_time); });

    if (!test_timeout_ && std::ranges::any_of(tests_, [&](const TestRecord& test) {
          return !test.ran_away && test.time > short_time;
        })) {
      pending = timed_out();
      std::erase_if(pending, [&](std::size_t index) { return tests_[index].time >= most_time; });
      run_some(pending, [&] { return most_time; });
    }
    std::vector<std::string> names;
    for (const std::size_t index : timed_out()) names.push_back(tests_[index].name());
    if (!names.empty() && !test_timeout_) {
      run_control_.log(
          LogLevel::info,
          fmt::format("taken to hang: {} (if only slow, set --test-timeout)", list_of(names)));
    }
  }

  /// A failing test may have ended early, so its limit also scales from the slowest test.
  void set_limits() {
    Seconds slowest{0};
    std::size_t largest_output = 0;
    for (const TestRecord& test : tests_) {
      if (!test.ran_away) slowest = std::max(slowest, test.time);
      largest_output = std::max(largest_output, test.output.size());
    }
    for (TestRecord& test : tests_) {
      const Seconds usual =
          test.passes() ? test.time
                        : std::max(test.ran_away ? slowest : test.time, share_of_slowest * slowest);
      test.time_limit = test_timeout_.value_or(least_time_limit + time_limit_factor * usual);
      test.patient_limit = test_timeout_.value_or(std::max(2 * test.time_limit, long_time()));
      test.may_end_early = !test.passes() && !test.ran_away && !test.source->has_input();
      if (!wrote_files_) test.usual_output = largest_output;
    }
  }

  const BuildRunner& runner_;
  RunControl& run_control_;
  std::optional<Seconds> test_timeout_;
  std::vector<std::string> fix_;
  std::vector<TestRecord> tests_;

  std::atomic<bool> wrote_files_ = false;
  std::atomic<bool> has_hung_ = false;
};

}  // namespace

bool Baseline::stays_quick() const {
  return is_quick && std::ranges::none_of(tests, &TestRecord::may_end_early);
}

TestSummary Baseline::summary() const {
  TestSummary result;
  result.set_aside = set_aside;
  for (const TestRecord& test : excused) result.excused.push_back(test.name());
  for (const TestRecord& test : tests) {
    (test.passes() ? result.passing : result.failing).push_back(test.name());
    if (test.needs_rebuild) result.rebuilt.push_back(test.name());
    if (test.reads_unset_memory) result.uninitialised.push_back(test.name());
  }
  return result;
}

Baseline run_baseline(const BuildRunner& runner, const Request& request, Repeats repeats) {
  runner.run_control().set_activity("running the tests");
  return BaselineRunner(runner, request).run(repeats);
}

}  // namespace aprkit::detail
