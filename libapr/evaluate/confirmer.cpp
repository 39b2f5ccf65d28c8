#include "evaluate/confirmer.hpp"

#include <atomic>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "evaluate/patched_coverage.hpp"
#include "source/edit/render.hpp"
#include "subject/build/build_log.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

void note_change(const TestRecord& test, TestOutcome now, TestChanges& changes) {
  if (now != TestOutcome::passed) {
    (test.passes() ? changes.broken : changes.still_failing).push_back(test.name());
  } else if (!test.passes()) {
    changes.fixed.push_back(test.name());
  }
}

}  // namespace

std::string describe_failures(const TestChanges& changes) {
  const auto& [fixed, broken, unmended] = changes;
  std::string text = "In a real build, it fails " + list_of(broken.empty() ? unmended : broken);
  if (broken.empty()) {
    text += ", as the program did before the patch.";
    return !fixed.empty()
               ? text + " If it is not meant to mend all, name the tests that it is for with --fix."
               : text;
  }
  text += ", which did not fail before.";
  return unmended.empty() ? text : fmt::format("{} It still fails {}.", text, list_of(unmended));
}

Confirmer::Confirmer(const PreparedSubject& prepared, bool has_users_time_limit)
    : prepared_(prepared),
      runner_(prepared.runner),
      has_users_time_limit_(has_users_time_limit),
      real_(runner_.pool().new_snapshot()),
      filled_(runner_.pool().new_snapshot()) {}

TestRun Confirmer::run_patiently(Worker& worker, const TestRecord& test,
                                 std::atomic<int>& waits) const {
  // A patch that hangs may do so on every test, and one long wait shows that.
  const bool is_patient = has_users_time_limit_ || waits == 0;
  const Seconds limit = is_patient && (!test.passes() || test.may_end_early)
                            ? test.patient_limit
                            : std::min(test.patient_limit, (is_patient ? 8 : 2) * test.time_limit);
  TestRun run = runner_.run_plain(worker, real_, test, limit, false);
  if (run.outcome == TestOutcome::timed_out) ++waits;
  return run;
}

std::vector<TestRun> Confirmer::run_required(const std::vector<TestRecord>& tests) const {
  // Addresses are random here, as they are for the user, so each repeat is another chance to fail.
  const std::size_t repeats = prepared_.baseline.is_quick ? 3 : 1;
  std::vector<TestRun> runs(tests.size());
  std::atomic<int> waits = 0;
  runner_.pool().for_each(tests.size(), [&](Worker& worker, std::size_t index) {
    for (std::size_t round = 0; round < repeats; ++round) {
      runs[index] = run_patiently(worker, tests[index], waits);
      if (runs[index].outcome != TestOutcome::passed || runs[index].time > Seconds(1)) break;
    }
  });
  return runs;
}

Confirmation Confirmer::judge(const std::vector<TestRecord>& tests,
                              const std::vector<TestRun>& runs) const {
  Confirmation result;
  std::optional<std::size_t> stopped;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const TestOutcome outcome = runs[index].outcome;
    note_change(tests[index], outcome, result.tests);
    if (outcome == TestOutcome::passed || (demands_.allows_old_failures && !tests[index].passes()))
      continue;
    if (outcome != TestOutcome::timed_out) result.defect = Defect::fails_tests;
    if (outcome == TestOutcome::timed_out && (!stopped || tests[*stopped].may_end_early))
      stopped = index;
  }
  if (result.defect) result.reason = describe_failures(result.tests);
  if (!stopped) return result;
  const TestRecord& test = tests[*stopped];
  result.is_in_doubt = !result.defect && test.may_end_early && !has_users_time_limit_;
  const std::string before =
      test.is_new ? ""
                  : fmt::format("; before the patch it {} after {:.2f} s",
                                test.ran_away ? "was stopped" : "ended", test.time.count());
  result.reason += fmt::format(
      "{}A time limit stopped {} after {:.1f} s{}. If it is only slow, raise --test-timeout.",
      result.defect ? " " : "", test.name(), runs[*stopped].time.count(), before);
  result.defect = result.defect.value_or(Defect::timed_out);
  return result;
}

bool Confirmer::breaks_only_sometimes(const std::vector<TestRecord>& tests,
                                      const TestChanges& changes) const {
  if (!demands_.is_outside || changes.broken.empty() ||
      (!demands_.allows_old_failures && !changes.still_failing.empty()))
    return false;
  return std::ranges::all_of(changes.broken, [&](const std::string& name) {
    const TestRecord& test = *std::ranges::find(tests, name, &TestRecord::name);
    for (int round = 0; round < 2 && !test.source->has_input(); ++round) {
      if (runner_.run_plain(runner_.pool().lead(), real_, test, 2 * test.time_limit, false)
              .outcome == TestOutcome::passed)
        return true;
    }
    return false;
  });
}

Confirmation Confirmer::confirm_each(std::vector<TestRecord>& tests, PatchedTests& all) const {
  std::vector<TestRun> runs = run_required(tests);
  // A test that the patch's own changes to the tests make skip is a matter for its review.
  for (std::size_t index = tests.size(); all.are_relisted && index-- > 0;) {
    if (runs[index].outcome != TestOutcome::not_run) continue;
    if (!tests[index].is_new) all.skipped.push_back(tests[index].name());
    tests.erase(tests.begin() + static_cast<std::ptrdiff_t>(index));
    runs.erase(runs.begin() + static_cast<std::ptrdiff_t>(index));
  }
  Confirmation result = judge(tests, runs);
  if (result.defect == Defect::fails_tests && breaks_only_sometimes(tests, result.tests)) {
    result.is_in_doubt = true;
    result.reason += " It passed when it was run again, so the test itself may vary.";
  }
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const Seconds limit = Seconds(0.5) + (5 * runs[index].time);
    if (runs[index].outcome != TestOutcome::passed) continue;
    tests[index].time_limit =
        tests[index].is_new ? limit : std::max(tests[index].time_limit, limit);
    tests[index].time = runs[index].time;
  }
  return result;
}

Confirmation Confirmer::confirm_tests(PatchedTests& tests) const {
  Baseline& baseline = tests.baseline;
  Confirmation result = confirm_each(baseline.tests, tests);
  // A whole test adds something only if none of its cases has failed.
  if (!result.defect) {
    std::erase_if(baseline.wholes, [&](const TestRecord& whole) {
      return std::ranges::any_of(result.tests.still_failing, [&](const std::string& name) {
        return name.starts_with(whole.name() + "::");
      });
    });
    Confirmation as_wholes = confirm_each(baseline.wholes, tests);
    as_wholes.tests.fixed = std::move(result.tests.fixed);
    std::ranges::move(result.tests.still_failing,
                      std::back_inserter(as_wholes.tests.still_failing));
    result = std::move(as_wholes);
  }
  std::vector<TestOutcome> outcomes(baseline.excused.size());
  runner_.pool().for_each(outcomes.size(), [&](Worker& worker, std::size_t index) {
    const TestRecord& test = baseline.excused[index];
    outcomes[index] = runner_.run_plain(worker, real_, test, 2 * test.time_limit, false).outcome;
  });
  for (std::size_t index = 0; index < outcomes.size(); ++index)
    note_change(baseline.excused[index], outcomes[index], result.tests);
  return result;
}

Confirmation Confirmer::confirm(std::span<const FileChange> changes, Demands demands) {
  demands_ = demands;
  const PatchFiles files(runner_.program(), changes);
  prepared_.other_files.remember(files);
  // Someone else's change to a project may be large, and is not searched on.
  const bool is_for_review = demands.is_outside && runner_.subject().has_test_commands();
  const bool needs_probes = !files.own.empty() || !is_for_review;
  PatchedVersion version{&real_};
  bool builds = false;
  bool has_probes = false;
  runner_.pool().for_each(needs_probes ? 2 : 1, [&](Worker& worker, std::size_t which) {
    if (which == 0) {
      builds = runner_.build(worker, runner_.plain(), overlay_of(files.own), BuildKind::plain,
                             real_, &version.build_log, files.others);
      return;
    }
    version.probes = with_probes(prepared_, files.own);
    has_probes = runner_.build(
        worker, prepared_.probed.snapshot, version.probes.files,
        is_for_review || prepared_.probed.is_less_optimized ? BuildKind::probing : BuildKind::woven,
        filled_, nullptr, files.others);
  });
  if (!builds)
    return {Defect::does_not_build,
            fmt::format("It does not build: {}", first_error(version.build_log)),
            {},
            false,
            std::move(version)};

  version.build_version = real_.version;
  try {
    version.tests = tests_after_patch(prepared_, real_, changes);
  } catch (const Error& error) {
    const std::string_view message = error.what();
    return {Defect::fails_tests,
            fmt::format("With the patch, the tests cannot be listed: {}",
                        message.substr(0, message.find('\n'))),
            {},
            true};
  }
  Confirmation result = confirm_tests(version.tests);
  if (!result.defect && has_probes) {
    const std::size_t fills = is_for_review && !prepared_.baseline.is_quick ? 1 : fill_bytes.size();
    if (const auto name =
            cover_patch(prepared_, filled_, result.tests.still_failing, fills, version)) {
      result.defect = Defect::fails_tests;
      result.reason = fmt::format("With uninitialised memory filled, it fails {}.", *name);
      // The real build passed, so there is nothing that its author could replay.
      result.is_in_doubt = demands.is_outside;
    }
  } else if (!result.defect && needs_probes) {
    runner_.run_control().log(LogLevel::warning,
                              "a patch does not build with probes, so it was not checked for reads "
                              "of uninitialised memory");
  }
  result.version = std::move(version);
  return result;
}

}  // namespace aprkit::detail
