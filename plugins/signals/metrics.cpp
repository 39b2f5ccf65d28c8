#include "metrics.hpp"

#include <algorithm>

namespace aprkit::signals {
namespace {

double share(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// Calls `visit` with each threshold that changes something, from the highest.
template <class Visit>
void sweep(std::vector<Scored>& scores, Visit visit) {
  std::ranges::sort(scores, std::greater(), &Scored::score);
  Confusion confusion;
  for (const Scored& each : scores) confusion.add(each.fails, false);
  for (std::size_t i = 0; i < scores.size(); ++i) {
    --(scores[i].fails ? confusion.missed : confusion.cleared);
    confusion.add(scores[i].fails, true);
    const double next = i + 1 < scores.size() ? scores[i + 1].score : scores[i].score - 1;
    if (next < scores[i].score) visit((scores[i].score + next) / 2, confusion);
  }
}

}  // namespace

void Confusion::add(bool fails, bool is_flagged) {
  if (fails) ++(is_flagged ? caught : missed);
  if (!fails) ++(is_flagged ? false_alarms : cleared);
}

double Confusion::precision() const { return share(caught, caught + false_alarms); }
double Confusion::recall() const { return share(caught, caught + missed); }
double Confusion::f_measure() const {
  return share(2 * caught, (2 * caught) + missed + false_alarms);
}
double Confusion::accuracy() const {
  return share(caught + cleared, caught + cleared + missed + false_alarms);
}

Curve roc_of(std::vector<Scored> scores) {
  Curve curve{{0, 0}};
  sweep(scores, [&](double /*threshold*/, const Confusion& now) {
    curve.emplace_back(share(now.false_alarms, now.false_alarms + now.cleared), now.recall());
  });
  return curve;
}

double area_under(const Curve& curve) {
  double area = 0;
  for (std::size_t i = 1; i < curve.size(); ++i)
    area += (curve[i].first - curve[i - 1].first) * (curve[i].second + curve[i - 1].second) / 2;
  return area;
}

double best_threshold(std::vector<Scored> scores) {
  std::pair<double, double> best{0, 0.5};
  sweep(scores, [&](double threshold, const Confusion& now) {
    // Below 0, every run would look failing.
    if (threshold > 0 && now.f_measure() > best.first) best = {now.f_measure(), threshold};
  });
  return best.second;
}

}  // namespace aprkit::signals
