#include "host/portfolio.hpp"

#include <algorithm>

namespace aprkit::detail {

void Portfolio::add(double weight, std::function<SearchEnd()> search) {
  Seat& seat = seats_.emplace_back();
  seat.weight = weight;
  seat.search = std::move(search);
}

Portfolio::Seat* Portfolio::most_promising(bool must_have_begun) {
  Seat* best = nullptr;
  for (Seat& seat : seats_) {
    if (seat.has_ended || (must_have_begun && !seat.thread.joinable())) continue;
    if (best == nullptr || seat.promise > best->promise) best = &seat;
  }
  return best;
}

Seconds Portfolio::allowance(const Seat& seat) const {
  double weights = 0;
  Seconds time = monitor_.time_left();
  for (const Seat& other : seats_) {
    if (other.has_ended) continue;
    weights += other.weight;
    time += other.used;
  }
  return std::min(monitor_.time_left(), (time * seat.weight / weights) - seat.used);
}

void Portfolio::sit(Seat& seat) {
  seat.may_go.acquire();
  try {
    if (seat.search() == SearchEnd::stopped)
      reason_ = std::max(reason_, monitor_.should_stop() ? EndReason::budget : EndReason::gave_up);
  } catch (const Interrupted&) {
    reason_ = EndReason::budget;
  } catch (...) {
    if (!failure_) failure_ = std::current_exception();
  }
  seat.has_ended = true;
  paused_.release();
}

void Portfolio::resume(Seat& seat, Seconds time) {
  const Seconds start = monitor_.elapsed();
  const Monitor::Deadline turn(monitor_, start + time);
  if (!seat.thread.joinable()) seat.thread = std::jthread([this, &seat] { sit(seat); });
  running_ = &seat;
  seat.may_go.release();
  paused_.acquire();
  seat.used += monitor_.elapsed() - start;
}

void Portfolio::take_turn(double promise) {
  Seat& seat = *running_;
  seat.promise = promise;
  if (monitor_.should_stop() || has_enough_() || most_promising(false) == &seat) return;
  paused_.release();
  seat.may_go.acquire();
}

EndReason Portfolio::run() {
  while (true) {
    const bool is_over = failure_ || has_enough_() || monitor_.should_stop();
    Seat* seat = most_promising(is_over);
    if (seat == nullptr) break;
    resume(*seat, is_over ? Seconds(0) : allowance(*seat));
  }
  if (failure_) std::rethrow_exception(failure_);
  if (has_enough_()) return EndReason::found;
  if (!std::ranges::all_of(seats_, &Seat::has_ended)) reason_ = EndReason::budget;
  return monitor_.cancelled() && reason_ != EndReason::exhausted ? EndReason::cancelled : reason_;
}

}  // namespace aprkit::detail
