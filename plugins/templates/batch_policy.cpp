#include "batch_policy.hpp"

#include <algorithm>
#include <cmath>

namespace aprkit::templates {
namespace {

/// The nearest power of 4.
double magnitude(double seconds) { return std::pow(4, std::round(std::log2(seconds) / 2)); }

}  // namespace

BatchPolicy BatchPolicy::of(std::span<const Test> failing, std::chrono::duration<double> build) {
  constexpr double slow_test = 0.03;
  constexpr double slow_build = 2;
  BatchPolicy policy;
  const auto quickest = std::ranges::min_element(failing, {}, &Test::duration);
  const double run = quickest != failing.end() ? quickest->duration().count() : 0;
  if (run < slow_test && build.count() < slow_build) return policy;

  policy.seconds_a_run = magnitude(std::max(run, slow_test / 8));
  // A build after an edit compiles a few files, and links.
  policy.adapt(build / 4);
  policy.costs.build = std::max(2.0, magnitude(build.count() / 4) / policy.seconds_a_run);
  // Beside such runs, weaving and the evaluation of terms cost nothing.
  if (run >= slow_test / 4) policy.costs = {policy.costs.build, 2, 0.002, 0.08, 0.8};
  policy.first_batch = static_cast<std::size_t>(std::min(policy.greatest_effort, 600.0));
  policy.round = static_cast<std::size_t>(std::clamp(8 / policy.seconds_a_run, 16.0, 256.0));
  policy.most_runs = 16;
  policy.patience = std::clamp(400 / policy.seconds_a_run, 200.0, policy.patience);
  return policy;
}

void BatchPolicy::adapt(std::chrono::duration<double> build) {
  // A batch's runs should outweigh its build.
  if (is_slow())
    greatest_effort =
        std::clamp(16 * std::max(magnitude(build.count()), 2.0) / seconds_a_run, 256.0, 3000.0);
}

}  // namespace aprkit::templates
