#include "support/run_control.hpp"

#include <algorithm>

namespace aprkit::detail {

RunControl::RunControl(const Request& request, Seconds budget, std::shared_ptr<Log> log)
    : request_(request),
      log_(log ? std::move(log) : std::make_shared<Log>(request)),
      budget_(budget),
      deadline_(budget) {}

void RunControl::restart() {
  start_ = Clock::now();
  last_report_ = {};
  timeline_.clear();
  for (auto* count : {&candidates, &recalled, &test_runs, &compilations, &patches}) *count = 0;
}

void RunControl::check() const {
  if (should_stop()) throw Interrupted{};
}

void RunControl::log(LogLevel level, std::string_view message) {
  // The caller's two callbacks must not run at once.
  const std::scoped_lock lock(mutex_);
  log_->write(level, message);
}

void RunControl::set_activity(std::string activity) {
  const std::scoped_lock lock(mutex_);
  if (activity != activity_) log_->write_step(activity);
  activity_ = std::move(activity);
  report_progress();
}

void RunControl::tick() {
  const std::scoped_lock lock(mutex_);
  if (elapsed() - last_report_ >= Seconds(0.1)) report_progress();
}

std::vector<Moment> RunControl::timeline() const {
  const std::scoped_lock lock(mutex_);
  std::vector<Moment> moments = timeline_;
  moments.push_back({elapsed().count(), candidates, "ended"});
  return moments;
}

void RunControl::note_moment() {
  constexpr std::size_t most_moments = 400;
  std::string phase = activity_.substr(0, activity_.find(':'));
  if (!timeline_.empty() && last_report_.count() - timeline_.back().seconds < spacing_) {
    timeline_.back().phase = std::move(phase);
    return;
  }
  timeline_.push_back({last_report_.count(), candidates, std::move(phase)});
  while (timeline_.size() > most_moments) {
    spacing_ *= 2;
    const auto dropped = std::ranges::unique(timeline_, {}, [&](const Moment& each) {
      return static_cast<std::int64_t>(each.seconds / spacing_);
    });
    timeline_.erase(dropped.begin(), dropped.end());
  }
}

void RunControl::report_progress() {
  last_report_ = elapsed();
  note_moment();
  if (request_.on_progress) {
    request_.on_progress({activity_, last_report_, budget_, candidates, patches});
  }
}

}  // namespace aprkit::detail
