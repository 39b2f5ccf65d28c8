#pragma once

// A long test program spends nearly all of its time far from its failure. runtime/driver/window.c
// forks it shortly before that, so that the run up to there is paid once.

#include <optional>
#include <vector>

#include "evaluate/replay/replayed_process.hpp"
#include "evaluate/slices/failures.hpp"

namespace aprkit::detail {

/// Rules out candidates by the calls from test code that lead to a failure. A candidate takes
/// effect only from the first of those calls, so one that also has to change earlier ones is lost.
class FailureWindow {
public:
  /// Empty if the process is quick anyway, or a fork does not show the failure, or saves little.
  static std::optional<FailureWindow> find(const Attempt& given, const ReplayedProcess& process,
                                           const SliceFailure& failure);

  /// The failure of a candidate that does not mend those calls. Unless the process is very slow,
  /// one that takes no part in them is not ruled out.
  [[nodiscard]] std::optional<TestRun> rule_out(const Attempt& attempt) const;
  [[nodiscard]] Seconds time() const { return unpatched_.time; }

private:
  FailureWindow(const ReplayedProcess& process, std::int64_t first_call, std::int64_t calls)
      : start_(process.start), whole_time_(process.time), first_call_(first_call), calls_(calls) {}

  [[nodiscard]] std::optional<TestRun> failure_in(const RunResult& result,
                                                  const ControlBlock& control) const;
  /// Runs the process up to the window, unless the worker has it waiting there.
  [[nodiscard]] bool reach(const Attempt& attempt) const;
  /// Runs the window, with the control block as the caller has set it.
  [[nodiscard]] RunResult run(const Attempt& attempt, Seconds limit) const;
  [[nodiscard]] Command server(const Worker& worker) const;

  RecordedStart start_;
  Seconds whole_time_;
  std::int64_t first_call_;
  std::int64_t calls_;
  /// What the unpatched program does there.
  RunResult unpatched_ = {};
  std::int64_t unpatched_calls_ = 0;
  std::vector<bool> sites_;
};

}  // namespace aprkit::detail
