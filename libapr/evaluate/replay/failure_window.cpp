#include "evaluate/replay/failure_window.hpp"

#include <algorithm>
#include <csignal>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr Seconds quick_process{0.05};
/// A window has this many calls, or this part of all before the failure if that is more.
constexpr std::int64_t least_calls = 200;
constexpr std::int64_t part_of_calls = 100;
/// The test code may print its message only after a few more calls.
constexpr std::int64_t calls_after_failure = 2;
constexpr int least_gain = 4;

/// No search gets far that runs such a process for each candidate.
constexpr Seconds very_slow_process{0.5};

/// The process waits there while the worker runs whole tests.
Attempt in_second_sandbox(const Attempt& attempt) {
  return {attempt.runner, attempt.worker.second(), attempt.build, attempt.test,
          attempt.flags,  attempt.gates,           attempt.fill};
}

bool end_alike(const RunResult& one, const RunResult& other) {
  return one.end.kind == other.end.kind && one.end.code == other.end.code &&
         one.output == other.output;
}

}  // namespace

Command FailureWindow::server(const Worker& worker) const {
  Command command = start_.command;
  preload("driver.so", command, worker);
  command.environment.emplace_back("APRKIT_DRIVER=window");
  return command;
}

bool FailureWindow::reach(const Attempt& attempt) const {
  Worker& worker = attempt.worker;
  restore_files(start_, worker, attempt.build);
  const Command command = server(worker);
  if (worker.is_serving(command)) return true;
  BuildRunner::arm(worker, attempt.test, {}, attempt.fill);
  worker.control().pause_at_call(first_call_);
  const RunResult result = worker.run(command, {.time_limit = Seconds(1) + (4 * whole_time_),
                                                .input = start_.standard_input,
                                                .startup = Startup::fork});
  return result.end.succeeded() && worker.is_serving(command);
}

RunResult FailureWindow::run(const Attempt& attempt, Seconds limit) const {
  Command command = server(attempt.worker);
  command.arguments = {command.arguments.front(),
                       std::to_string(static_cast<std::int64_t>(1e6 * limit.count()))};
  attempt.worker.control().pause_at_call(calls_);
  ++attempt.runner.run_control().test_runs;
  return attempt.worker.run(command, {.time_limit = Seconds(1) + (4 * limit),
                                      .input = start_.standard_input,
                                      .startup = Startup::fork});
}

std::optional<FailureWindow> FailureWindow::find(const Attempt& given,
                                                 const ReplayedProcess& process,
                                                 const SliceFailure& failure) {
  if (process.time < quick_process || process.activity.calls == 0) return std::nullopt;
  const Attempt unpatched = in_second_sandbox(given);
  // The slicer also counts the time before the first call as one.
  const std::int64_t last = std::int64_t{failure.calls.front().number} - 1;
  const std::int64_t first =
      std::max<std::int64_t>(1, last - std::max(least_calls, last / part_of_calls));
  FailureWindow window(process, first, last - first + 1 + calls_after_failure);
  if (!window.reach(unpatched)) return std::nullopt;
  unpatched.arm_sites();
  const RunResult seen = window.run(unpatched, process.time);
  window.sites_ = unpatched.reached_sites();
  const std::string_view message = failure.message;
  const bool shows_failure =
      failure.sign == SliceFailure::Sign::message
          ? seen.output.find(message.substr(0, message.find('\n'))) != std::string::npos
          : !seen.end.succeeded();
  if (!shows_failure || !window.reach(unpatched)) return std::nullopt;

  unpatched.arm();
  window.unpatched_ = window.run(unpatched, process.time);
  window.unpatched_calls_ = unpatched.worker.control().activity().calls;
  if (!end_alike(seen, window.unpatched_) || least_gain * window.time() > process.time)
    return std::nullopt;
  return window;
}

std::optional<TestRun> FailureWindow::rule_out(const Attempt& attempt) const {
  if (!attempt.has_gate_in(sites_)) {
    if (whole_time_ < very_slow_process) return std::nullopt;
    return TestRun{TestOutcome::failed, {}, {}};
  }
  const Attempt aside = in_second_sandbox(attempt);
  if (!reach(aside)) return std::nullopt;
  aside.arm();
  aside.worker.control().copy_hole(attempt.worker.control());
  const RunResult result = run(aside, Seconds(0.02) + (10 * time()));
  attempt.worker.control().copy_hole(aside.worker.control());
  return failure_in(result, aside.worker.control());
}

std::optional<TestRun> FailureWindow::failure_in(const RunResult& result,
                                                 const ControlBlock& control) const {
  const bool gets_further = control.activity().calls > unpatched_calls_;
  const bool is_stopped =
      control.out_of_steps() || result.end.kind == ProcessEnd::Kind::timed_out ||
      (result.end.kind == ProcessEnd::Kind::signalled && result.end.code == SIGPROF);
  // Nothing is known of how long the calls after the failure take.
  if (is_stopped && gets_further) return std::nullopt;
  if (is_stopped) return TestRun{TestOutcome::timed_out, {}, {}};
  const std::ptrdiff_t old_failures = failures_in_log(unpatched_.output);
  const bool fails_as_often = unpatched_.end.succeeded() && old_failures > 0 &&
                              failures_in_log(result.output) >= old_failures;
  if (!result.end.succeeded() || fails_as_often || end_alike(result, unpatched_))
    return TestRun{.outcome = TestOutcome::failed, .output = {}, .gets_further = gets_further};
  return std::nullopt;
}

}  // namespace aprkit::detail
