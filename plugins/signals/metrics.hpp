#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace aprkit::signals {

struct Scored {
  double score;
  bool fails;
};

/// A failing run is the positive.
struct Confusion {
  std::size_t caught = 0;
  std::size_t missed = 0;
  std::size_t false_alarms = 0;
  std::size_t cleared = 0;

  void add(bool fails, bool is_flagged);
  [[nodiscard]] double precision() const;
  [[nodiscard]] double recall() const;
  [[nodiscard]] double f_measure() const;
  [[nodiscard]] double accuracy() const;
};

/// The rates of false alarms and of catches, as the threshold falls.
using Curve = std::vector<std::pair<double, double>>;

Curve roc_of(std::vector<Scored> scores);
double area_under(const Curve& curve);
/// The one with the highest F-measure, halfway between two scores.
double best_threshold(std::vector<Scored> scores);

}  // namespace aprkit::signals
