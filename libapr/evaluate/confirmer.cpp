#include "evaluate/confirmer.hpp"

#include <atomic>
#include <numeric>

#include <fmt/core.h>

#include "evaluate/patched_probes.hpp"
#include "source/edit/render.hpp"
#include "subject/build/build_log.hpp"
#include "support/text.hpp"

namespace aprkit::detail {

namespace {

std::string describe_failures(const std::vector<std::string>& broken,
                              const std::vector<std::string>& unmended, bool has_fixed_any) {
  std::string text = "Really built, it fails " + list_of(broken.empty() ? unmended : broken);
  if (broken.empty()) {
    text += ", as the program did before the patch.";
    return has_fixed_any
               ? text + " If it is not meant to mend all, name the tests that it is for with --fix."
               : text;
  }
  text += ", which passed before.";
  return unmended.empty() ? text : fmt::format("{} It still fails {}.", text, list_of(unmended));
}

void note_change(const TestRecord& test, TestOutcome now, TestChanges& changes) {
  if (now != TestOutcome::passed) {
    (test.passes() ? changes.broken : changes.still_failing).push_back(test.name());
  } else if (!test.passes()) {
    changes.fixed.push_back(test.name());
  }
}

}  // namespace

Confirmer::Confirmer(const PreparedSubject& prepared, bool has_users_time_limit)
    : prepared_(prepared),
      runner_(prepared.runner),
      has_users_time_limit_(has_users_time_limit),
      real_(runner_.pool().new_snapshot()),
      filled_(runner_.pool().new_snapshot()) {}

template <class Passes>
std::optional<std::string> Confirmer::first_failure(std::size_t rounds, Passes passes) const {
  const std::vector<TestRecord>& tests = prepared_.baseline.tests;
  std::atomic<const TestRecord*> failed = nullptr;
  runner_.pool().for_each(rounds * tests.size(), [&](Worker& worker, std::size_t index) {
    const TestRecord& test = tests[index % tests.size()];
    if (failed == nullptr && !passes(worker, test, index / tests.size())) failed = &test;
  });
  if (failed == nullptr) return std::nullopt;
  return failed.load()->name();
}

Confirmation Confirmer::confirm_with_probes(const std::vector<bool>& is_gone) const {
  std::vector<Flag> all_sites(is_gone.size());
  std::iota(all_sites.begin(), all_sites.end(), 0);
  std::vector<std::atomic<bool>> is_run(is_gone.size());
  const auto passes = [&](Worker& worker, const TestRecord& test, std::size_t round) {
    const std::span<const Flag> flags =
        std::span(all_sites).first(round == 0 ? all_sites.size() : 0);
    const TestRun run =
        runner_.run_woven(worker, filled_, test, flags, fill_bytes.at(round), Patience::confirming);
    for (const Flag site : flags) {
      if (worker.control().reached(site)) is_run[site] = true;
    }
    // Where probes alone break a passing test, a failure says nothing about the patch.
    // Nor does it if they make a test too slow.
    return run.outcome == TestOutcome::passed ||
           (run.outcome == TestOutcome::timed_out && test.may_end_early) ||
           (test.needs_rebuild && test.passes());
  };
  if (const auto name = first_failure(fill_bytes.size(), passes))
    return {Defect::fails_tests,
            fmt::format("With uninitialised memory filled, it fails {}.", *name)};

  Confirmation result{.is_dead = std::vector<bool>(is_gone.size())};
  for (const NodeRecord* site : runner_.program().sites) {
    result.is_dead[site->site] =
        !is_run[site->site] && !is_gone[site->site] &&
        !prepared_.probed.unwoven.contains(site->function->file) &&
        std::ranges::any_of(prepared_.baseline.tests,
                            [&](const TestRecord& test) { return test.reached_sites[site->site]; });
  }
  return result;
}

TestRun Confirmer::run_patiently(Worker& worker, const TestRecord& test,
                                 std::atomic<int>& waits) const {
  // A patch that hangs may do so on every test, and one long wait shows that.
  const bool is_patient = has_users_time_limit_ || waits == 0;
  const Seconds limit = is_patient && !test.passes()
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
      if (runs[index].outcome != TestOutcome::passed) break;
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
    if (outcome != TestOutcome::timed_out && outcome != TestOutcome::passed)
      result.defect = Defect::fails_tests;
    if (outcome == TestOutcome::timed_out && (!stopped || tests[*stopped].may_end_early))
      stopped = index;
  }
  if (result.defect)
    result.reason = describe_failures(result.tests.broken, result.tests.still_failing,
                                      !result.tests.fixed.empty());
  if (!stopped) return result;
  const TestRecord& test = tests[*stopped];
  result.is_in_doubt = !result.defect && test.may_end_early && !has_users_time_limit_;
  result.reason += fmt::format(
      "{}A time limit stopped {} after {:.1f} s; before the patch it {} after {:.2f} s. If it is "
      "only slow, raise --test-timeout.",
      result.defect ? " " : "", test.name(), runs[*stopped].time.count(),
      test.ran_away ? "was stopped" : "ended", test.time.count());
  result.defect = result.defect.value_or(Defect::timed_out);
  return result;
}

Confirmation Confirmer::confirm_tests() const {
  const Baseline& baseline = prepared_.baseline;
  Confirmation result = judge(baseline.tests, run_required(baseline.tests));
  // A whole test adds something only if none of its cases has failed.
  if (!result.defect) {
    Confirmation as_wholes = judge(baseline.wholes, run_required(baseline.wholes));
    as_wholes.tests.fixed = std::move(result.tests.fixed);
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

Confirmation Confirmer::confirm(std::span<const FileChange> changes) {
  bool builds = false;
  std::string log;
  std::optional<PatchedProbes> probes;
  runner_.pool().for_each(2, [&](Worker& worker, std::size_t which) {
    if (which == 0) {
      builds = runner_.build(worker, runner_.plain(), overlay_of(changes), BuildKind::plain, real_,
                             &log);
    } else if (!runner_.build(worker, prepared_.probed.snapshot,
                              probes.emplace(with_probes(prepared_, changes)).files,
                              BuildKind::woven, filled_)) {
      probes.reset();
    }
  });
  if (!builds)
    return {Defect::does_not_build, fmt::format("It does not build: {}", first_error(log))};

  Confirmation tested = confirm_tests();
  if (tested.defect) return tested;
  if (probes) {
    Confirmation result = confirm_with_probes(probes->is_gone);
    result.tests = std::move(tested.tests);
    return result;
  }
  runner_.run_control().log(LogLevel::warning,
                            "a patch does not build with probes, so it was not checked for reads "
                            "of uninitialised memory");
  return tested;
}

}  // namespace aprkit::detail
