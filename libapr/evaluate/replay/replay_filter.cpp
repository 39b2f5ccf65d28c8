#include "evaluate/replay/replay_filter.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include <fmt/core.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "evaluate/replay/recorded_test.hpp"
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
/// The behaviour of a culprit that succeeds.
constexpr const char* mended = "mended";

std::ptrdiff_t failures_in_log(std::string_view log) {
  static const llvm::Regex failure("fail|error|not ok", llvm::Regex::IgnoreCase);
  constexpr std::size_t longest = 16UL << 10U;
  return std::ranges::count_if(split_lines(log.substr(log.size() - std::min(longest, log.size()))),
                               [](std::string_view line) { return failure.match(line); });
}

}  // namespace

class ReplayFilter::TestReplays {
public:
  explicit TestReplays(const BuildRunner& runner) : runner_(runner) {}

  TestRun run(Worker& worker, const Snapshot& build, const TestRecord& test,
              std::span<const Flag> flags, std::span<const SiteId> gates, std::uint8_t fill) {
    if (++runs_ == (test.passes() ? runs_before_recording : 1)) {
      set_up(worker, build, test);
      is_ready_ = true;
    }
    std::optional<Digest> key;
    bool is_slow = false;
    if (is_ready_ && can_replay(gates)) {
      const Attempt attempt{worker, build, test, flags, gates, fill};
      key = replay_all(attempt, flags);
      is_slow = !key;
      if (is_slow) key = way_past_failure(attempt);
      if (!key) return {TestOutcome::timed_out, {}, {}};
      if (key == all_mended_) return {run_bystanders(attempt), {}, {}};
      const std::scoped_lock lock(mutex_);
      if (const auto known = outcomes_.find(*key); known != outcomes_.end()) return known->second;
    }
    TestRun run = runner_.run_woven(worker, build, test, flags, fill);
    if (!is_ready_) return run;
    ++real_runs_;
    real_time_ += run.time.count();
    const Activity activity = worker.control().activity();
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
  struct Attempt {
    Worker& worker;
    const Snapshot& build;
    const TestRecord& test;
    std::span<const Flag> flags;
    std::span<const SiteId> gates;
    std::uint8_t fill;
  };

  /// A recorded process, and what it does on the unpatched program.
  struct Replay {
    RecordedStart start;
    std::vector<bool> sites = {};
    Seconds time{0};
    std::string behaviour = {};
  };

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

  static bool reaches(const Replay& replay, std::span<const SiteId> gates) {
    return std::ranges::any_of(gates, [&](SiteId gate) { return replay.sites[gate]; });
  }

  [[nodiscard]] bool can_replay(std::span<const SiteId> gates) const {
    Seconds time{0};
    for (const Replay& each : replays_) time += reaches(each, gates) ? each.time : Seconds(0);
    return !replays_.empty() && (replays_.size() == 1 || time < most_cost * time_) &&
           std::ranges::none_of(gates, [&](SiteId gate) { return missed_[gate]; });
  }

  /// What is compared of a replay. Empty if that is not known.
  [[nodiscard]] std::optional<std::string> behaviour_of(const RunResult& result,
                                                        Worker& worker) const {
    if (result.end.kind == ProcessEnd::Kind::timed_out) return std::nullopt;
    if (!are_culprits_) return visible_behaviour(result, worker);
    // Any failure is as good as the old one.
    return result.end.succeeded() ? mended : "";
  }

  /// The digest of their behaviour. Empty if one does not end in about the time of its steps.
  std::optional<Digest> replay_all(const Attempt& attempt, std::span<const Flag> flags,
                                   double patience = 1) const {
    Worker& worker = attempt.worker;
    BuildRunner::arm(worker, attempt.test, flags, attempt.fill);
    std::string all;
    for (const Replay& each : replays_) {
      std::optional<std::string> behaviour = each.behaviour;
      if (reaches(each, attempt.gates)) {
        const RunResult result = replay_once(each, attempt, patience);
        if (result.end.kind == ProcessEnd::Kind::timed_out || worker.control().out_of_steps())
          return std::nullopt;
        behaviour = behaviour_of(result, worker);
      }
      // Without its files, a run is like no other.
      all += behaviour.value_or(std::to_string(Clock::now().time_since_epoch().count())) + '\0';
    }
    return digest_of(all);
  }

  /// Once all culprits succeed, a slow test is taken to pass if its other processes still do.
  [[nodiscard]] TestOutcome run_bystanders(const Attempt& attempt) const {
    for (const Replay& each : bystanders_) {
      if (!reaches(each, attempt.gates)) continue;
      BuildRunner::arm(attempt.worker, attempt.test, attempt.flags, attempt.fill);
      if (!replay_once(each, attempt, 1).end.succeeded()) return TestOutcome::failed;
    }
    return TestOutcome::passed;
  }

  [[nodiscard]] RunResult replay_once(const Replay& each, const Attempt& attempt,
                                      double patience) const {
    ++runner_.run_control().test_runs;
    return replay(each.start, attempt.worker, attempt.build,
                  patience * (Seconds(0.06) + (20 * each.time)));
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
  std::vector<RecordedStart> find_culprits(Worker& worker, const Snapshot& build,
                                           const TestRecord& test,
                                           std::vector<RecordedStart> starts) const {
    // The output of a test's one process also shows whether a candidate gets further.
    const bool is_alone = starts.size() == 1;
    std::erase_if(starts,
                  [](const RecordedStart& each) { return each.status == 0 || each.is_parent; });
    std::vector<std::uint64_t> keys(starts.size());
    std::ranges::transform(starts, keys.begin(), &RecordedStart::key);
    if (test.passes() || starts.empty() || is_alone ||
        run_with_stubs(runner_, worker, build, test, keys).outcome != TestOutcome::passed)
      return {};
    return starts;
  }

  /// Replays it twice on the unpatched program. Returns its activity, or nothing
  /// if it does not end as it did in the test, or does not do the same each time.
  std::optional<Activity> try_out(Replay& each, Worker& worker, const Snapshot& build,
                                  const TestRecord& test) const {
    if (!each.start.is_whole) return std::nullopt;
    const Seconds limit = Seconds(0.2) + (4 * time_);
    std::vector<Flag> sites(runner_.program().sites.size());
    std::iota(sites.begin(), sites.end(), 0);
    BuildRunner::arm(worker, test, sites, fill_bytes.front());
    const RunResult first = replay(each.start, worker, build, limit);
    const auto behaviour = behaviour_of(first, worker);
    for (const Flag site : sites) each.sites.push_back(worker.control().reached(site));
    const bool ends_alike = each.start.status ? first.end.kind == ProcessEnd::Kind::exited &&
                                                    first.end.code == *each.start.status
                                              : !first.end.succeeded();
    if (!behaviour || !ends_alike) return std::nullopt;

    BuildRunner::arm(worker, test, {}, fill_bytes.front());
    const Clock::time_point start = Clock::now();
    if (behaviour_of(replay(each.start, worker, build, limit), worker) != behaviour)
      return std::nullopt;
    each.time = Clock::now() - start;
    each.behaviour = *behaviour;
    return worker.control().activity();
  }

  /// Notes the sites that the test reaches and no replay does. Returns whether they are few.
  bool has_coverage_of(const TestRecord& test, std::span<const Replay> replays) {
    missed_ = test.reached_sites;
    for (const Replay& each : replays) {
      for (std::size_t site = 0; site < missed_.size(); ++site)
        missed_[site] = missed_[site] && !each.sites[site];
    }
    return static_cast<double>(std::ranges::count(missed_, true)) <=
           (1 - least_coverage) * static_cast<double>(std::ranges::count(test.reached_sites, true));
  }

  void keep_bystanders(std::span<const RecordedStart> starts, std::size_t culprits, Worker& worker,
                       const Snapshot& build, const TestRecord& test) {
    std::string all;
    for (std::size_t i = 0; i < culprits; ++i) all.append(mended).push_back('\0');
    all_mended_ = digest_of(all);
    for (const RecordedStart& start : starts) {
      Replay each{start};
      if (start.status == 0 && !start.is_parent && try_out(each, worker, build, test))
        bystanders_.push_back(std::move(each));
    }
  }

  void set_up(Worker& worker, const Snapshot& build, const TestRecord& test) {
    RecordedTest recorded = record_test(runner_, worker, build, test);
    activity_ = worker.control().activity();
    failures_ = failures_in_log(recorded.run.output);
    time_ = std::min(recorded.run.time, 2 * test.time);
    if (recorded.run.outcome != test.outcome || test.ran_away || test.reads_unset_memory) return;

    std::vector<RecordedStart> culprits = find_culprits(worker, build, test, recorded.starts);
    are_culprits_ = !culprits.empty();
    // A harness that stopped at a culprit has more to run, and none of that is recorded.
    const bool is_all_recorded = worker.control().activity().starts <= activity_.starts;
    std::vector<Replay> replays;
    std::int64_t starts = 0;
    std::string all;
    for (RecordedStart& start : are_culprits_ ? culprits : recorded.starts) {
      Replay& each = replays.emplace_back(Replay{std::move(start)});
      const std::optional<Activity> own = try_out(each, worker, build, test);
      if (!own) return;
      starts += own->starts;
      replayed_calls_ += own->calls;
      all += each.behaviour + '\0';
    }
    if (are_culprits_) {
      missed_.assign(test.reached_sites.size(), false);
      if (time_ > slow_test && is_all_recorded)
        keep_bystanders(recorded.starts, replays.size(), worker, build, test);
    } else if (starts != activity_.starts || !has_coverage_of(test, replays)) {
      return;
    }
    remember(digest_of(all), recorded.run);
    replays_ = std::move(replays);
    Seconds time{0};
    for (const Replay& each : replays_) time += each.time;
    if (test.passes()) return;
    runner_.run_control().log(
        LogLevel::detail,
        fmt::format("{} takes {:.1f} ms, and a replay of {} of its {} takes {:.1f} ms", test.name(),
                    1000 * time_.count(), replays_.size(), counted(recorded.starts.size(), "start"),
                    1000 * time.count()));
  }

  const BuildRunner& runner_;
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
  std::vector<Replay> replays_;
  /// They are only those that make the test fail.
  bool are_culprits_ = false;
  std::vector<bool> missed_;
  /// For a slow test with culprits: its other processes, and the digest of culprits that all
  /// succeed.
  std::vector<Replay> bystanders_;
  std::optional<Digest> all_mended_;

  std::mutex mutex_;
  /// By the behaviour of all replays.
  std::map<Digest, TestRun> outcomes_;
};

ReplayFilter::ReplayFilter(const BuildRunner& runner) : runner_(runner) {}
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
  if (!replays) replays = std::make_unique<TestReplays>(runner_);
  lock.unlock();
  return replays->run(worker, build, test, flags, gates, fill);
}

}  // namespace aprkit::detail
