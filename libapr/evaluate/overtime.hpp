#pragma once

#include <algorithm>
#include <map>
#include <mutex>

#include "evaluate/test_record.hpp"
#include "support/run_control.hpp"

namespace aprkit::detail {

/// Time that candidates get beyond a test's limit, where the test may have ended early and so may
/// take far longer once it is mended. Candidates that never end would use up the budget, so the
/// runs that were stopped all the same are charged to an allowance, which grows with the run.
class Overtime {
public:
  explicit Overtime(RunControl& run_control) : run_control_(run_control) {}

  [[nodiscard]] Seconds available_to(const TestRecord& test) const {
    if (!test.may_end_early) return Seconds(0);
    // Once a candidate has passed, it is known how long the test takes.
    const std::scoped_lock lock(mutex_);
    if (const auto known = passing_times_.find(test.subject_index); known != passing_times_.end())
      return 3 * known->second;
    const Seconds allowance =
        (run_control_.budget() / 5) + (run_control_.elapsed() / 5) - Seconds(lost_);
    // One endless candidate must leave some to the next.
    return std::max(Seconds(0), std::min(allowance / 2, test.patient_limit - test.time_limit));
  }

  /// For a run that had `given`, and was stopped at its limit.
  void charge(const TestRecord& test, Seconds given) {
    if (!test.may_end_early) return;
    const std::scoped_lock lock(mutex_);
    if (passing_times_.contains(test.subject_index)) return;
    lost_ += given.count();
    run_control_.log(
        LogLevel::warning,
        "a time limit stopped " + test.name() +
            " on a candidate patch; if this test is slow when it passes, set --test-timeout");
  }

  void note_pass(const TestRecord& test, Seconds time) {
    if (!test.may_end_early) return;
    const std::scoped_lock lock(mutex_);
    Seconds& longest = passing_times_[test.subject_index];
    longest = std::max(longest, time);
  }

private:
  RunControl& run_control_;
  double lost_ = 0;
  mutable std::mutex mutex_;
  /// By `TestRecord::subject_index`.
  std::map<std::size_t, Seconds> passing_times_;
};

}  // namespace aprkit::detail
