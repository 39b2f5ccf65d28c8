#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/report.hpp>
#include <aprkit/request.hpp>

#include "support/log.hpp"

namespace aprkit::detail {

using Clock = std::chrono::steady_clock;

/// Unwinds work whose time is up. It is no `std::exception`, so that handlers for faults,
/// including those in plugins, let it pass.
struct Interrupted {};

/// One run's clock, counters and line to the user. Safe to use from every worker.
class RunControl {
public:
  /// Without a `log`, it opens the request's.
  RunControl(const Request& request, Seconds budget, std::shared_ptr<Log> log = nullptr);

  /// Begins anew, with a whole budget and no counts. No worker may be busy.
  void restart();

  [[nodiscard]] Seconds budget() const { return budget_; }
  [[nodiscard]] Seconds elapsed() const { return Clock::now() - start_; }
  [[nodiscard]] Seconds time_left() const { return deadline_.load() - elapsed(); }
  [[nodiscard]] bool cancelled() const { return request_.cancel.stop_requested(); }
  [[nodiscard]] bool should_stop() const { return cancelled() || time_left() <= Seconds(0); }
  /// Throws `Interrupted` if `should_stop()`.
  void check() const;

  /// Moves the deadline, counted from the start of the run, for as long as it lives.
  class Deadline {
  public:
    Deadline(RunControl& run_control, Seconds deadline)
        : run_control_(run_control), previous_(run_control.deadline_.exchange(deadline)) {}
    Deadline(const Deadline&) = delete;
    Deadline& operator=(const Deadline&) = delete;
    ~Deadline() { run_control_.deadline_ = previous_; }

  private:
    RunControl& run_control_;
    Seconds previous_;
  };

  void log(LogLevel level, std::string_view message);
  [[nodiscard]] std::vector<std::string> warnings() const { return log_->warnings(); }

  void set_activity(std::string activity);
  /// Reports progress, unless that was done a moment ago.
  void tick();
  /// Up to now.
  [[nodiscard]] std::vector<Moment> timeline() const;

  std::atomic<std::size_t> candidates = 0;
  std::atomic<std::size_t> recalled = 0;
  std::atomic<std::size_t> test_runs = 0;
  std::atomic<std::size_t> compilations = 0;
  std::atomic<std::size_t> patches = 0;

private:
  void report_progress();
  void note_moment();

  const Request& request_;
  std::shared_ptr<Log> log_;
  Clock::time_point start_ = Clock::now();
  Seconds budget_;
  std::atomic<Seconds> deadline_;

  mutable std::mutex mutex_;
  std::string activity_;
  Seconds last_report_{0};
  std::vector<Moment> timeline_;
  /// The least time between moments. It doubles whenever there are too many.
  double spacing_ = 0.005;
};

}  // namespace aprkit::detail
