#include "evaluate/test_order.hpp"

#include <algorithm>
#include <numeric>

namespace aprkit::detail {

void TestOrder::record(std::size_t test, std::size_t failures, std::size_t passes) {
  failures_[test] += failures;
  passes_[test] += passes;
}

std::vector<std::size_t> TestOrder::best_first() const {
  std::vector<std::size_t> order(failures_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) {
    const TestRecord& test = baseline_.tests[index];
    const double kill_rate = static_cast<double>(failures_[index] + 1) /
                             static_cast<double>(failures_[index] + passes_[index] + 2);
    // A quick test's time is mostly noise, and its steps keep the search repeatable.
    const double cost =
        baseline_.is_quick ? static_cast<double>(test.steps + 200) : test.time.count() + 0.005;
    return std::pair(test.passes(), cost / kill_rate);
  });
  return order;
}

}  // namespace aprkit::detail
