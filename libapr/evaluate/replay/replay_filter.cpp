#include "evaluate/replay/replay_filter.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include <fmt/format.h>

#include "evaluate/replay/diff_screen.hpp"
#include "evaluate/replay/failure_window.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// Recording costs about two runs, so a passing test must first be seen to be asked for often.
constexpr int runs_before_recording = 4;
/// Several replays must take no more than this share of their test's time.
constexpr double most_cost = 0.6;
/// They must reach this share of the statements that it does. The rest allows for random seeds.
constexpr double least_coverage = 0.97;
/// A test that takes longer is not run even for a candidate that seems to mend it. The confirmation
/// of a patch will do that.
constexpr Seconds slow_test{0.5};
/// A test that takes longer is worth sparing even for a new behaviour of its processes.
constexpr Seconds costly_test{0.02};
/// A program with more failing processes than this is probably meant to fail in some.
constexpr std::ptrdiff_t few_failures = 2;

}  // namespace

class ReplayFilter::TestReplays {
public:
  TestReplays(const BuildRunner& runner, const SlicedTests& slices)
      : runner_(runner), slices_(slices) {}

  TestRun run(const Attempt& attempt) {
    const TestRecord& test = attempt.test;
    if (++runs_ == (test.passes() ? runs_before_recording : 1)) {
      set_up({runner_, attempt.worker, attempt.build, test});
      is_ready_ = true;
    }
    if (auto failure = is_ready_ ? rule_out(attempt) : std::nullopt) return *failure;
    std::optional<Digest> key;
    bool is_slow = false;
    if (is_ready_ && can_replay(attempt)) {
      key = replay_all(attempt, attempt.flags);
      is_slow = !key;
      if (is_slow) key = way_past_failure(attempt);
      if (!key) return {TestOutcome::timed_out, {}, {}};
      if (key == unpatched_ && are_culprits_)
        return {.outcome = TestOutcome::failed,
                .output = {},
                .gets_further = attempt.worker.control().activity().calls > replayed_calls_};
      if (key == all_mended_) return {run_bystanders(attempt), {}, {}};
      const std::scoped_lock lock(mutex_);
      if (const auto known = outcomes_.find(*key); known != outcomes_.end()) return known->second;
    }
    TestRun run =
        runner_.run_woven(attempt.worker, attempt.build, test, attempt.flags, attempt.fill);
    if (!is_ready_) return run;
    ++real_runs_;
    real_time_ += run.time.count();
    const Activity activity = attempt.worker.control().activity();
    run.gets_further = gets_further(test, run, activity);
    // A script that goes on to further processes may fail for what no replay shows. A run that was
    // stopped may only have been slow.
    const bool is_stopped = run.outcome == TestOutcome::timed_out;
    const bool is_explained =
        !is_stopped && (are_culprits_ ? run.outcome != TestOutcome::passed && time_ > slow_test
                                      : activity.starts <= activity_.starts);
    if (key && (is_slow ? is_stopped : is_explained)) remember(*key, run);
    return run;
  }

  void log_costs(const std::string& name) const {
    if (runs_ > 100)
      runner_.run_control().log(LogLevel::detail,
                                fmt::format("{} ran for {} of {} candidates, in {:.1f} s", name,
                                            real_runs_.load(), runs_.load(), real_time_.load()));
  }

private:
  [[nodiscard]] std::optional<TestRun> rule_out(const Attempt& attempt) const {
    if (window_) return window_->rule_out(attempt);
    return diffs_ ? diffs_->rule_out(attempt) : std::nullopt;
  }

  /// A test that stops at its first failure now makes more calls, and one that goes on reports
  /// fewer failures.
  [[nodiscard]] bool gets_further(const TestRecord& test, const TestRun& run,
                                  Activity activity) const {
    if (test.passes() || run.outcome == TestOutcome::passed ||
        run.outcome == TestOutcome::timed_out || activity.calls < activity_.calls)
      return false;
    return activity.calls > activity_.calls ||
           (run.outcome == TestOutcome::failed && failures_in_log(run.output) < failures_);
  }

  void remember(const Digest& key, const TestRun& run) {
    const std::scoped_lock lock(mutex_);
    outcomes_[key] = {.outcome = run.outcome, .output = {}, .gets_further = run.gets_further};
  }

  [[nodiscard]] bool can_replay(const Attempt& attempt) const {
    Seconds time{0};
    for (const ReplayedProcess& each : replays_)
      time += attempt.has_gate_in(each.sites) ? each.time : Seconds(0);
    return !replays_.empty() && (replays_.size() == 1 || time < most_cost * time_) &&
           !attempt.has_gate_in(missed_);
  }

  /// The digest of their behaviour. Empty if one does not end in about the time of its steps.
  std::optional<Digest> replay_all(const Attempt& attempt, std::span<const Flag> flags,
                                   double patience = 1) const {
    Worker& worker = attempt.worker;
    BuildRunner::arm(worker, attempt.test, flags, attempt.fill);
    std::string all;
    for (const ReplayedProcess& each : replays_) {
      std::optional<std::string> behaviour = each.behaviour;
      if (attempt.has_gate_in(each.sites)) {
        const RunResult result = each.run(attempt, patience);
        if (result.end.kind == ProcessEnd::Kind::timed_out || worker.control().out_of_steps())
          return std::nullopt;
        behaviour = each.behaviour_of(result, worker);
      }
      // Without its files, a run is like no other.
      all += behaviour.value_or(std::to_string(Clock::now().time_since_epoch().count())) + '\0';
    }
    return digest_of(all);
  }

  /// Once all culprits succeed, a slow test is taken to pass if its other processes still do.
  [[nodiscard]] TestOutcome run_bystanders(const Attempt& attempt) const {
    for (const ReplayedProcess& each : bystanders_) {
      if (!attempt.has_gate_in(each.sites)) continue;
      attempt.arm();
      if (!each.run(attempt).end.succeeded()) return TestOutcome::failed;
    }
    return TestOutcome::passed;
  }

  /// After a replay that did not end. A test that stopped at its failure may take far longer once
  /// it gets past that, so this tells whether it has, and is still making calls. If so, the result
  /// stands for the statements that it has reached since. One long wait then serves all candidates
  /// that go the same way.
  [[nodiscard]] std::optional<Digest> way_past_failure(const Attempt& attempt) const {
    const ControlBlock& control = attempt.worker.control();
    const std::int64_t calls = control.activity().calls;
    if (control.out_of_steps() || !attempt.test.may_end_early || calls <= replayed_calls_)
      return std::nullopt;
    std::vector<Flag> flags(attempt.test.reached_sites.size());
    std::iota(flags.begin(), flags.end(), 0);
    flags.insert(flags.end(), attempt.flags.begin(), attempt.flags.end());
    const bool has_ended = replay_all(attempt, flags, 1.5).has_value();
    if (!has_ended && (control.out_of_steps() || control.activity().calls == calls))
      return std::nullopt;
    std::string way = "past";
    for (std::size_t site = 0; site < attempt.test.reached_sites.size(); ++site) {
      if (control.reached(site) && !attempt.test.reached_sites[site])
        way += fmt::format(" {}", site);
    }
    return digest_of(way);
  }

  /// The processes that failed, if the test passes once they all succeed. Nothing else can then
  /// mend it.
  [[nodiscard]] std::vector<RecordedStart> find_culprits(const Attempt& unpatched,
                                                         std::vector<RecordedStart> starts) const {
    if (unpatched.test.passes()) return {};
    // The output of a quick test's one process also shows whether a candidate gets further, unless
    // it differs each time, as where a framework prints how long each case took.
    if (ReplayedProcess only{starts.empty() ? RecordedStart() : starts.front()};
        starts.size() == 1 && time_ < costly_test && try_out(only, unpatched))
      return {};
    std::erase_if(starts,
                  [](const RecordedStart& each) { return each.status == 0 || each.is_parent; });
    const auto are_culprits = [&] {
      std::vector<std::uint64_t> keys(starts.size());
      std::ranges::transform(starts, keys.begin(), &RecordedStart::key);
      return !starts.empty() &&
             run_with_stubs(runner_, unpatched.worker, unpatched.build, unpatched.test, keys)
                     .outcome == TestOutcome::passed;
    };
    if (are_culprits()) return starts;
    std::map<std::string, std::ptrdiff_t> failures;
    for (const RecordedStart& each : starts) ++failures[each.command.arguments.front()];
    const std::size_t dropped = std::erase_if(starts, [&](const RecordedStart& each) {
      return failures[each.command.arguments.front()] > few_failures;
    });
    return dropped > 0 && are_culprits() ? starts : std::vector<RecordedStart>();
  }

  bool try_out(ReplayedProcess& process, const Attempt& unpatched) const {
    return process.try_out(unpatched, Seconds(0.2) + (4 * time_));
  }

  /// Notes the sites that the test reaches and no replay does. Returns whether they are few.
  bool has_coverage_of(const TestRecord& test, std::span<const ReplayedProcess> replays) {
    missed_ = test.reached_sites;
    for (const ReplayedProcess& each : replays) {
      for (std::size_t site = 0; site < missed_.size(); ++site)
        missed_[site] = missed_[site] && !each.sites[site];
    }
    return static_cast<double>(std::ranges::count(missed_, true)) <=
           (1 - least_coverage) * static_cast<double>(std::ranges::count(test.reached_sites, true));
  }

  void keep_bystanders(std::span<const RecordedStart> starts, std::size_t culprits,
                       const Attempt& unpatched) {
    std::string all;
    for (std::size_t i = 0; i < culprits; ++i) all.append(ReplayedProcess::mended).push_back('\0');
    all_mended_ = digest_of(all);
    for (const RecordedStart& start : starts) {
      ReplayedProcess each{start, true};
      if (start.status == 0 && !start.is_parent && try_out(each, unpatched))
        bystanders_.push_back(std::move(each));
    }
  }

  void find_window(const Attempt& unpatched) {
    const auto sliced = slices_.failing.find(unpatched.test.subject_index);
    if (replays_.size() == 1 && sliced != slices_.failing.end() && !sliced->second.failures.empty())
      window_ = FailureWindow::find(unpatched, replays_.front(), sliced->second.failures.front());
  }

  /// Those that can be replayed. Unless all are wanted, it stops at the first that cannot.
  [[nodiscard]] std::vector<ReplayedProcess> try_all(std::span<const RecordedStart> starts,
                                                     const Attempt& unpatched,
                                                     bool wants_all) const {
    std::vector<ReplayedProcess> replays;
    for (const RecordedStart& start : starts) {
      ReplayedProcess each{start, are_culprits_};
      if (try_out(each, unpatched)) {
        replays.push_back(std::move(each));
      } else if (!wants_all) {
        break;
      }
    }
    return replays;
  }

  void set_up(const Attempt& unpatched) {
    const TestRecord& test = unpatched.test;
    const ControlBlock& control = unpatched.worker.control();
    const RecordedTest recorded = record_test(runner_, unpatched.worker, unpatched.build, test);
    activity_ = control.activity();
    failures_ = failures_in_log(recorded.run.output);
    time_ = std::min(recorded.run.time, 2 * test.time);
    if (recorded.run.outcome != test.outcome || test.ran_away || test.reads_unset_memory) return;

    const std::vector<RecordedStart> culprits = find_culprits(unpatched, recorded.starts);
    are_culprits_ = !culprits.empty();
    // A harness that stopped at a culprit has more to run, and none of that is recorded.
    const bool is_all_recorded = control.activity().starts <= activity_.starts;
    const std::vector<RecordedStart>& wanted = are_culprits_ ? culprits : recorded.starts;
    const bool may_screen = !test.passes() && !are_culprits_ && time_ > costly_test;
    const std::vector<PrintedHunk> hunks = hunks_in_log(may_screen ? recorded.run.output : "");
    std::vector<ReplayedProcess> replays = try_all(wanted, unpatched, !hunks.empty());
    if (may_screen && diffs_.emplace(hunks, replays, unpatched.build.folder).is_usable())
      runner_.run_control().log(
          LogLevel::detail, "it is known what the processes of " + test.name() + " should print");
    if (replays.size() < wanted.size()) return;

    std::int64_t starts = 0;
    std::string all;
    for (const ReplayedProcess& each : replays) {
      starts += each.activity.starts;
      replayed_calls_ += each.activity.calls;
      all += each.behaviour + '\0';
    }
    if (are_culprits_) {
      missed_.assign(test.reached_sites.size(), false);
      if (time_ > slow_test && is_all_recorded)
        keep_bystanders(recorded.starts, replays.size(), unpatched);
    } else if (starts != activity_.starts || !has_coverage_of(test, replays)) {
      return;
    }
    remember(unpatched_.emplace(digest_of(all)), recorded.run);
    replays_ = std::move(replays);
    if (test.passes()) return;
    find_window(unpatched);
    log_gain(test, recorded.starts.size());
  }

  void log_gain(const TestRecord& test, std::size_t starts) const {
    Seconds time{0};
    for (const ReplayedProcess& each : replays_) time += each.time;
    std::string text = fmt::format(
        "{} takes {:.1f} ms, and a replay of {} of its {} takes {:.1f} ms", test.name(),
        1000 * time_.count(), replays_.size(), counted(starts, "start"), 1000 * time.count());
    if (window_)
      text += fmt::format("; a fork shortly before the failure takes {:.1f} ms",
                          1000 * window_->time().count());
    runner_.run_control().log(LogLevel::detail, text);
  }

  const BuildRunner& runner_;
  const SlicedTests& slices_;
  std::atomic<int> runs_ = 0;
  std::atomic<int> real_runs_ = 0;
  std::atomic<double> real_time_ = 0;
  /// What follows is not written once this is set, apart from `outcomes_`.
  std::atomic<bool> is_ready_ = false;
  /// Of the test on the unpatched program.
  Activity activity_;
  std::int64_t replayed_calls_ = 0;
  std::ptrdiff_t failures_ = 0;
  Seconds time_{0};
  /// Empty if the test cannot be replayed.
  std::vector<ReplayedProcess> replays_;
  /// They are only those that make the test fail.
  bool are_culprits_ = false;
  std::vector<bool> missed_;
  /// For a slow test with culprits: its other processes, and the digest of culprits that all
  /// succeed.
  std::vector<ReplayedProcess> bystanders_;
  std::optional<Digest> all_mended_;
  /// That of the replays on the unpatched program.
  std::optional<Digest> unpatched_;
  /// For a slow failing test: quicker ways to see that a candidate does not mend it.
  std::optional<FailureWindow> window_;
  std::optional<DiffScreen> diffs_;

  std::mutex mutex_;
  /// By the behaviour of all replays.
  std::map<Digest, TestRun> outcomes_;
};

ReplayFilter::ReplayFilter(const BuildRunner& runner, const SlicedTests& slices)
    : runner_(runner), slices_(slices) {}
ReplayFilter::~ReplayFilter() = default;

void ReplayFilter::log_costs(std::span<const TestRecord> tests) {
  const std::scoped_lock lock(mutex_);
  for (const TestRecord& test : tests) {
    if (const auto known = tests_.find(test.subject_index); known != tests_.end())
      known->second->log_costs(test.name());
  }
}

TestRun ReplayFilter::run(Worker& worker, const Snapshot& build, const TestRecord& test,
                          std::span<const Flag> flags, std::span<const SiteId> gates,
                          std::uint8_t fill) {
  if (!test.source->command) return runner_.run_woven(worker, build, test, flags, fill);
  std::unique_lock lock(mutex_);
  std::unique_ptr<TestReplays>& replays = tests_[test.subject_index];
  if (!replays) replays = std::make_unique<TestReplays>(runner_, slices_);
  lock.unlock();
  return replays->run({runner_, worker, build, test, flags, gates, fill});
}

}  // namespace aprkit::detail
