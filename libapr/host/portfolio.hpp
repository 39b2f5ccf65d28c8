#pragma once

#include <deque>
#include <exception>
#include <functional>
#include <optional>
#include <semaphore>
#include <thread>

#include <aprkit/repairer.hpp>
#include <aprkit/report.hpp>

#include "support/run_control.hpp"

namespace aprkit::detail {

/// Lets several searches share one budget, taking turns by how promising their next candidates
/// are. Each is an ordinary function on a thread of its own, and only one runs at any time.
///
/// A search's weight reserves its part of the time, however little it promises. What one leaves
/// unused goes to the others.
class Portfolio {
public:
  /// What a search is taken to promise until it has begun.
  static constexpr double first_promise = 1e-4;

  /// The searches end once `has_enough` holds.
  Portfolio(RunControl& run_control, std::function<bool()> has_enough)
      : run_control_(run_control), has_enough_(std::move(has_enough)) {}

  /// Those added first win ties.
  void add(double weight, std::function<SearchEnd()> search);
  /// Returns once every search has ended. An exception from one stops the others, and is thrown.
  EndReason run();

  /// The most that a search promises, if the running one promises `own`.
  [[nodiscard]] double outlook(double own) const;
  /// Called by the running search, which waits while another is more promising.
  void take_turn(double promise);

private:
  struct Entry {
    double weight = 0;
    std::function<SearchEnd()> search;
    double promise = first_promise;
    Seconds used{0};
    bool has_ended = false;
    std::binary_semaphore may_go{0};
    std::jthread thread;
  };

  [[nodiscard]] Entry* most_promising(bool must_have_begun);
  [[nodiscard]] Seconds allowance(const Entry& entry) const;
  void resume(Entry& entry, Seconds time);
  void run_entry(Entry& entry);

  RunControl& run_control_;
  std::function<bool()> has_enough_;
  std::binary_semaphore paused_{0};
  Entry* running_ = nullptr;
  EndReason reason_ = EndReason::exhausted;
  std::exception_ptr failure_;
  std::deque<Entry> entries_;
};

}  // namespace aprkit::detail
