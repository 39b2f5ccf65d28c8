#include "evaluate/prepared_subject.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

std::vector<std::string> describe_failing(const Baseline& baseline) {
  std::vector<std::string> failing;
  for (const TestRecord& test : baseline.tests) {
    if (!test.passes())
      failing.push_back(test.remark.empty() ? test.name()
                                            : fmt::format("{} ({})", test.name(), test.remark));
  }
  return failing;
}

void require_failure(const Baseline& baseline, const Subject& subject) {
  if (!std::ranges::all_of(baseline.tests, &TestRecord::passes)) return;
  const std::size_t count = baseline.tests.size();
  throw Error(fmt::format(
      "{} on the unpatched program, so there is no failing test to work from.\n"
      "Add a test that shows the bug, then run again.{}",
      count == 1 ? "the one usable test passes" : fmt::format("all {} tests pass", count),
      subject.has_test_commands() ? " If your test is only built with some option, add that to the "
                                    "build command, or give it with --configure-arg."
                                  : ""));
}

void require_reached_code(const Baseline& baseline) {
  if (std::ranges::any_of(baseline.tests, [](const TestRecord& test) {
        return !test.passes() && std::ranges::count(test.reached_sites, true) > 0;
      })) {
    return;
  }
  const std::string sample =
      tail(std::ranges::find_if_not(baseline.tests, &TestRecord::passes)->output, 5, "  ");
  throw Error(fmt::format(
      "the program was never reached: no failing test ({}) runs code that may be patched.{}{}\n"
      "Check that the tests start, and run what the build makes. In a project, --only decides "
      "which files may be patched; without it, those named like test code may not.",
      list_of(describe_failing(baseline)), sample.empty() ? "" : " One printed:\n", sample));
}

}  // namespace

PreparedSubject::PreparedSubject(Subject subject, const Request& request, RunControl& run_control,
                                 bool needs_failure, Repeats repeats,
                                 const std::set<std::string>& probed_files)
    : runner(std::move(subject), request, run_control) {
  // Many builds keep only one processor busy.
  runner.pool().alongside(
      [&] {
        baseline = run_baseline(runner, request, repeats);
        // Where waiting is cheap, the probes may yet show that a test passes only by luck.
        if (needs_failure && !runner.builds_quickly()) require_failure(baseline, runner.subject());
      },
      [&] { probed = build_with_probes(runner, probed_files); });
  slices = measure_coverage(runner, probed, baseline);
  // The only failing test may have turned out to be flaky.
  if (needs_failure) require_failure(baseline, runner.subject());
  if (needs_failure) require_reached_code(baseline);
}

void PreparedSubject::measure_again(const Request& request) {
  baseline = run_baseline(runner, request, Repeats::all);
  slices = measure_coverage(runner, probed, baseline);
}

std::string PreparedSubject::describe_tests() const {
  const std::vector<std::string> failing = describe_failing(baseline);
  const std::string all = counted(baseline.tests.size(), "test");
  std::string text = failing.empty()
                         ? fmt::format("Ran {}, and none fails", all)
                         : fmt::format("{} of {} {}: {}", failing.size(), all,
                                       failing.size() == 1 ? "fails" : "fail", list_of(failing));
  if (const std::vector<std::string> excused = baseline.summary().excused; !excused.empty())
    text += fmt::format("; left out: {}", list_of(excused));
  if (!baseline.set_aside.empty())
    text += fmt::format("; {} more skipped or flaky", baseline.set_aside.size());
  int logs_left = 2;
  for (const TestRecord& test : baseline.tests) {
    if (!test.passes() && !test.source->has_input() && !trim(test.output).empty() &&
        logs_left-- > 0)
      text += fmt::format("\nThe log of {} ends:\n{}", test.name(), tail(test.output, 6, "  "));
  }
  return text;
}

}  // namespace aprkit::detail
