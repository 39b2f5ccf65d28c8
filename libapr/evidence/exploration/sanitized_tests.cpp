#include "evidence/exploration/sanitized_tests.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "evidence/differential/sanitizer_reports.hpp"
#include "evidence/differential/shown_outcomes.hpp"
#include "evidence/exploration/replays.hpp"
#include "support/text.hpp"

namespace aprkit::detail::exploration {
namespace {

bool has_report(const RecordedTest& test) {
  return test.run.fault != Run::Fault::hang &&
         (test.run.fault != Run::Fault::none || test.leaked_bytes > 0);
}

}  // namespace

std::optional<std::string> find_old_crash(const BuildRunner& runner, const DrivenPair& pair,
                                          std::span<const RecordedTest> recorded) {
  const auto has_crashed = [](const RecordedTest& test) {
    return !test.has_passed &&
           (test.run.fault == Run::Fault::memory_error || test.run.fault == Run::Fault::crash);
  };
  if (2 * std::ranges::count_if(recorded, has_crashed) <= std::ssize(recorded)) return std::nullopt;
  std::vector<RecordedTest> before{{std::ranges::find_if(recorded, has_crashed)->test}};
  record(runner, pair.before.build, Seconds(8), before);
  if (before.empty() || !has_crashed(before.front())) return std::nullopt;
  return fmt::format("under them the test {} {}, with the patch and without it",
                     before.front().test->name(), describe_fault(before.front().run));
}

std::optional<Difference> find_fault_in_tests(const BuildRunner& runner, const DrivenPair& pair,
                                              std::span<const RecordedTest> recorded,
                                              RealBuilds& builds) {
  constexpr std::size_t most_tests = 12;
  std::vector<RecordedTest> before;
  for (const RecordedTest& test : recorded) {
    // One that failed may have ended before an old fault, or have leaked by its own doing.
    if (has_report(test) && !test.is_mended && !test.test->is_new && before.size() < most_tests)
      before.push_back({test.test});
  }
  record(runner, pair.before.build, Seconds(8), before);
  for (const RecordedTest& old : before) {
    const RecordedTest& now = *std::ranges::find(recorded, old.test, &RecordedTest::test);
    const bool is_fault = now.run.fault > old.run.fault && old.run.fault < Run::Fault::memory_error;
    if (!is_fault && (has_report(old) || !old.run.has_ended())) continue;
    const auto results = builds.run(*old.test->source, Seconds(2) + (4 * now.time));
    if (!results) return std::nullopt;
    const Run without = run_of_replay((*results)[0]);
    const Run with = run_of_replay((*results)[1]);
    const std::size_t leaked = leaked_bytes(without.output) == 0 ? leaked_bytes(with.output) : 0;
    if (without.fault >= Run::Fault::memory_error || !with.has_ended() != !now.run.has_ended() ||
        (is_fault ? with.fault <= without.fault : leaked == 0))
      continue;
    return Difference{.input = "the test " + old.test->name(),
                      .before = "The sanitizers find nothing of the kind.",
                      .after = is_fault ? fmt::format("It {}.", describe_fault(with))
                                        : fmt::format("It leaks {}.", counted(leaked, "byte")),
                      .replay = old.test->source->command_line +
                                " # in a build with -fsanitize=address,undefined",
                      .fault = is_fault ? with.fault : Run::Fault::none,
                      .leaks = !is_fault,
                      .is_reachable = true};
  }
  return std::nullopt;
}

}  // namespace aprkit::detail::exploration
