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
  double run = quickest != failing.end() ? quickest->duration().count() : 0;
  if (run < slow_test && build.count() < slow_build) return pace;

  pace.has_slow_tests = run >= slow_test;
  run = magnitude(std::max(run, slow_test / 8));
  // A build after an edit compiles a few files, and links.
  const double rebuild = magnitude(build.count() / 4);
  pace.cost_of_build = std::max(2.0, rebuild / run);
  // A batch's runs should outweigh its build, and yet end in some seconds.
  pace.greatest_effort = std::clamp(std::max(8 * rebuild, 16.0) / run, 64.0, 3000.0);
  pace.first_batch = static_cast<std::size_t>(std::clamp(pace.greatest_effort / 2, 192.0, 600.0));
  pace.patience = 2 * pace.greatest_effort;
  return pace;
}

}  // namespace aprkit::templates
