#pragma once

#include <cstddef>
#include <vector>

#include "evaluate/baseline.hpp"

namespace aprkit::detail {

/// Learns which tests reject candidates soonest.
class TestOrder {
public:
  explicit TestOrder(const Baseline& baseline)
      : baseline_(baseline), failures_(baseline.tests.size()), passes_(baseline.tests.size()) {}

  void record(std::size_t test, std::size_t failures, std::size_t passes);
  /// Failing tests first; within each kind, the most rejections for the time spent.
  [[nodiscard]] std::vector<std::size_t> best_first() const;

private:
  const Baseline& baseline_;
  std::vector<std::size_t> failures_;
  std::vector<std::size_t> passes_;
};

}  // namespace aprkit::detail
