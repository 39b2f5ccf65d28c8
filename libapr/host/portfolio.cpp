#include "host/portfolio.hpp"

#include <algorithm>

namespace aprkit::detail {

void Portfolio::add(double weight, std::function<SearchEnd()> search) {
  Entry& entry = entries_.emplace_back();
  entry.weight = weight;
  entry.search = std::move(search);
}

Portfolio::Entry* Portfolio::most_promising(bool must_have_begun) {
  Entry* best = nullptr;
  for (Entry& entry : entries_) {
    if (entry.has_ended || (must_have_begun && !entry.thread.joinable())) continue;
    if (best == nullptr || entry.promise > best->promise) best = &entry;
  }
  return best;
}

Seconds Portfolio::allowance(const Entry& entry) const {
  double weights = 0;
  Seconds time = run_control_.time_left();
  for (const Entry& other : entries_) {
    if (other.has_ended) continue;
    weights += other.weight;
    time += other.used;
  }
  return std::min(run_control_.time_left(), (time * entry.weight / weights) - entry.used);
}

void Portfolio::run_entry(Entry& entry) {
  entry.may_go.acquire();
  try {
    if (entry.search() == SearchEnd::stopped)
      reason_ =
          std::max(reason_, run_control_.should_stop() ? EndReason::budget : EndReason::gave_up);
  } catch (const Interrupted&) {
    reason_ = EndReason::budget;
  } catch (...) {
    if (!failure_) failure_ = std::current_exception();
  }
  entry.has_ended = true;
  paused_.release();
}

void Portfolio::resume(Entry& entry, Seconds time) {
  const Seconds start = run_control_.elapsed();
  const RunControl::Deadline turn(run_control_, start + time);
  if (!entry.thread.joinable()) entry.thread = std::jthread([this, &entry] { run_entry(entry); });
  running_ = &entry;
  entry.may_go.release();
  paused_.acquire();
  entry.used += run_control_.elapsed() - start;
}

double Portfolio::outlook(double own) const {
  for (const Entry& entry : entries_)
    own = std::max(own, entry.has_ended || &entry == running_ ? 0 : entry.promise);
  return own;
}

void Portfolio::take_turn(double promise) {
  Entry& entry = *running_;
  entry.promise = promise;
  if (run_control_.should_stop() || has_enough_() || most_promising(false) == &entry) return;
  paused_.release();
  entry.may_go.acquire();
}

EndReason Portfolio::run() {
  while (true) {
    const bool is_over = failure_ || has_enough_() || run_control_.should_stop();
    Entry* entry = most_promising(is_over);
    if (entry == nullptr) break;
    resume(*entry, is_over ? Seconds(0) : allowance(*entry));
  }
  if (failure_) std::rethrow_exception(failure_);
  if (has_enough_()) return EndReason::found;
  if (!std::ranges::all_of(entries_, &Entry::has_ended)) reason_ = EndReason::budget;
  return run_control_.cancelled() && reason_ != EndReason::exhausted ? EndReason::cancelled
                                                                     : reason_;
}

}  // namespace aprkit::detail
