#include "evaluate/subject.hpp"

#include <algorithm>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

std::unique_ptr<Target> target_of(const Request& request) {
  return std::visit([](const auto& input) { return make_target(input); }, request.input);
}

void require_failure(const Baseline& baseline) {
  if (!std::ranges::all_of(baseline.tests, &TestRecord::passes)) return;
  const std::size_t count = baseline.tests.size();
  throw Error(fmt::format(
      "{} on the unpatched program, so there is no failing test to work from.\n"
      "Add a test that shows the bug, then run again.",
      count == 1 ? "the one usable test passes" : fmt::format("all {} tests pass", count)));
}

void require_reached_code(const Baseline& baseline) {
  if (std::ranges::any_of(baseline.tests, [](const TestRecord& test) {
        return !test.passes() && std::ranges::count(test.reached_sites, true) > 0;
      })) {
    return;
  }
  throw Error(fmt::format(
      "the program was never reached: no failing test ({}) runs code that may be patched.{}{}\n"
      "Check that the tests run what the build makes, and that --only leaves the faulty file in.",
      list_of(baseline.summary().failing), baseline.failure_sample.empty() ? "" : " One printed:\n",
      baseline.failure_sample));
}

}  // namespace

Subject::Subject(const Request& request, Monitor& monitor, bool needs_failure)
    : workshop(target_of(request), request, monitor),
      baseline(run_baseline(workshop, request.test_timeout)) {
  if (needs_failure) require_failure(baseline);
  probed = measure_coverage(workshop, baseline);
  if (needs_failure) require_reached_code(baseline);

  const std::vector<std::string> failing = baseline.summary().failing;
  monitor.log(LogLevel::info,
              fmt::format("{} of {} {}{}{}", failing.size(), counted(baseline.tests.size(), "test"),
                          failing.size() == 1 ? "fails" : "fail", failing.empty() ? "" : ": ",
                          list_of(failing)));
}

}  // namespace aprkit::detail
