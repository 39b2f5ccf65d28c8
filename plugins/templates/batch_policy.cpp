#include "batch_policy.hpp"

#include <algorithm>
#include <cmath>

namespace aprkit::templates {
namespace {

constexpr double quickest_slow_run = 1.0 / 256;

/// The nearest power of 4.
double magnitude(double seconds) { return std::pow(4, std::round(std::log2(seconds) / 2)); }

}  // namespace

BatchPolicy BatchPolicy::of(std::span<const Test> failing, std::chrono::duration<double> build) {
  constexpr double slow_test = 0.03;
  constexpr double slow_build = 1;
  BatchPolicy policy;
  const auto quickest = std::ranges::min_element(failing, {}, &Test::duration);
  if (quickest == failing.end()) return policy;
  // A test that is a command cannot be run within the program's own process.
  const bool is_command = !quickest->expected_output() && quickest->input().empty();
  if (quickest->duration().count() < slow_test && build.count() < 2 * slow_build && !is_command)
    return policy;

  // The host may replay a test's processes at a fraction of its cost, which only runs will show.
  policy.seconds_a_run = quickest_slow_run;
  // A build after an edit compiles a few files, and links.
  policy.adapt(build / 4);
  policy.costs = {std::max(0.25, magnitude(build.count() / 2)) / policy.seconds_a_run, 2, 0.002,
                  0.08, 0.8};
  policy.round = 32;
  policy.most_runs = 16;
  policy.weaves_ahead = build.count() > slow_build;
  if (!policy.weaves_ahead) return policy;
  policy.first_batch = 1000;
  policy.costs.least_batch = 0.6;
  return policy;
}

void BatchPolicy::note_runs(std::chrono::duration<double> each) {
  if (!is_slow()) return;
  seconds_a_run = magnitude(std::max(each.count(), quickest_slow_run));
  round = static_cast<std::size_t>(std::clamp(1 / seconds_a_run, 16.0, 256.0));
}

void BatchPolicy::adapt(std::chrono::duration<double> build) {
  // A batch's runs should outweigh its build.
  if (is_slow())
    greatest_effort =
        std::clamp(16 * std::max(magnitude(build.count()), 2.0) / seconds_a_run, 256.0, 3000.0);
}

}  // namespace aprkit::templates
