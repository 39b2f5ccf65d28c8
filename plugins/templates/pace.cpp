#include "pace.hpp"

#include <algorithm>
#include <cmath>

namespace aprkit::templates {
namespace {

/// The nearest power of 4.
double magnitude(double seconds) { return std::pow(4, std::round(std::log2(seconds) / 2)); }

}  // namespace

Pace Pace::of(std::span<const Test> failing, std::chrono::duration<double> build) {
  constexpr double slow_test = 0.03;
  constexpr double slow_build = 2;
  Pace pace;
  const auto quickest = std::ranges::min_element(failing, {}, &Test::duration);
  const double run = quickest != failing.end() ? quickest->duration().count() : 0;
  if (run < slow_test && build.count() < slow_build) return pace;

  pace.seconds_a_run = magnitude(std::max(run, slow_test / 8));
  // A build after an edit compiles a few files, and links.
  pace.adapt(build / 4);
  pace.costs.build = std::max(2.0, magnitude(build.count() / 4) / pace.seconds_a_run);
  // Beside such runs, weaving and the evaluation of terms cost nothing.
  if (run >= slow_test / 4) pace.costs = {pace.costs.build, 2, 0.002, 0.08, 0.8};
  pace.first_batch = static_cast<std::size_t>(std::min(pace.greatest_effort, 600.0));
  pace.round = static_cast<std::size_t>(std::clamp(8 / pace.seconds_a_run, 16.0, 256.0));
  pace.most_runs = 16;
  pace.patience = std::clamp(400 / pace.seconds_a_run, 200.0, pace.patience);
  return pace;
}

void Pace::adapt(std::chrono::duration<double> build) {
  // A batch's runs should outweigh its build.
  if (is_slow())
    greatest_effort =
        std::clamp(16 * std::max(magnitude(build.count()), 2.0) / seconds_a_run, 256.0, 3000.0);
}

}  // namespace aprkit::templates
