// What a patch's changes to the tests and the build do to what is checked.

#include <algorithm>

#include <fmt/format.h>

#include "evaluate/version_trial.hpp"
#include "review/checks.hpp"
#include "review/test_edits.hpp"
#include "source/edit/file_changes.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

class TestChangeReview {
public:
  TestChangeReview(PatchUnderReview& patch, Findings& findings)
      : patch_(patch),
        runner_(patch.prepared.runner),
        findings_(findings),
        edits_(find_test_edits(patch.files)),
        test_changes_(patch.changes_of({FileKind::test})),
        with_build_(patch.changes_of({FileKind::test, FileKind::build})) {}

  void run() {
    if (!with_build_.empty()) try_old_tests();
    report_listing();
    report_edits();
    if (!test_changes_.empty()) try_new_tests();
  }

private:
  void report(const Place& place, Finding finding, std::string reason, std::string next_step) {
    findings_.push_back(
        finding_at(place, "test-changes", finding, std::move(reason), std::move(next_step)));
    has_doubt_ = has_doubt_ || finding == Finding::doubts;
  }

  [[nodiscard]] Place first_place_in_tests() const {
    if (!edits_.empty()) return edits_.front().place;
    const std::vector<FileChange>& changes = test_changes_.empty() ? with_build_ : test_changes_;
    return changes.empty() ? patch_.first_place()
                           : patch_.file_at(changes.front().path).first_place();
  }

  [[nodiscard]] bool still_fails(const std::string& name) const {
    const std::string whole = name.substr(0, name.find("::"));
    return std::ranges::any_of(patch_.patch.tests.still_failing, [&](const std::string& each) {
      return each == name || each == whole;
    });
  }

  [[nodiscard]] bool has_other_command(const TestRecord& old_test) const {
    const std::vector<TestRecord>& tests = patch_.version.tests.baseline.tests;
    const auto now = std::ranges::find(tests, old_test.name(), &TestRecord::name);
    return now != tests.end() && now->source->command_line != old_test.source->command_line;
  }

  [[nodiscard]] bool edits_build() const {
    return std::ranges::any_of(edits_, [&](const TestEdit& edit) {
      return patch_.file_at(edit.place.file).kind == FileKind::build;
    });
  }

  /// The new source against the old tests.
  void try_old_tests() {
    std::vector<TestRecord> tests = patch_.prepared.baseline.tests;
    std::erase_if(tests, [&](const TestRecord& test) {
      return test.passes() ? edits_.empty() && !has_other_command(test) : still_fails(test.name());
    });
    if (tests.empty()) return;
    // One that failed may take far longer now that it gets further.
    for (TestRecord& test : tests)
      test.time_limit = test.passes() ? 2 * test.time_limit : test.patient_limit / 2;
    const bool any_failed = !std::ranges::all_of(tests, &TestRecord::passes);
    const bool needs_old_build =
        any_failed || edits_build() ||
        std::ranges::any_of(tests, [&](const TestRecord& test) { return has_other_command(test); });
    VersionTrial trial;
    if (needs_old_build)
      trial = try_version(runner_, *patch_.version.build, reversed(with_build_), tests);
    // The old build files may not know a new source.
    if (!trial.builds && !test_changes_.empty() &&
        (!needs_old_build || test_changes_.size() < with_build_.size()))
      trial = try_version(runner_, *patch_.version.build, reversed(test_changes_), tests);
    are_old_tests_tried_ = trial.builds;
    if (!trial.builds && any_failed && !edits_.empty()) {
      report_rewritten_tests();
      return;
    }
    report_old_tests(tests, trial);
  }

  void report_rewritten_tests() {
    report(edits_.front().place, Finding::doubts,
           fmt::format("The old tests do not build with it, so nothing shows that it mends the one "
                       "that failed. It {}.",
                       edits_.front().what),
           "Check that the tests still ask for all that they did.");
    edits_.erase(edits_.begin());
  }

  void report_old_tests(std::span<const TestRecord> tests, const VersionTrial& trial) {
    std::vector<std::string> unmended;
    for (const std::string& name : trial.failing)
      (std::ranges::find(tests, name, &TestRecord::name)->passes() ? newly_failing_ : unmended)
          .push_back(name);
    if (unmended.empty() && test_changes_.empty() && !newly_failing_.empty()) {
      report(first_place_in_tests(), Finding::doubts,
             fmt::format("It changes how tests are built or run. With the old build files, the "
                         "patched program fails {}, which passed before.",
                         list_of(newly_failing_)),
             "Restore the test and mend the program, or say in the change why the test is wrong.");
    }
    if (unmended.empty()) return;
    std::erase_if(patch_.mended,
                  [&](const std::string& name) { return std::ranges::count(unmended, name) > 0; });
    report(first_place_in_tests(), Finding::doubts,
           fmt::format("It gets past {} only by changing the tests or the build: with the old "
                       "ones, the patched program still fails.{}",
                       list_of(unmended), edits_.empty() ? "" : " It " + edits_.front().what + "."),
           "Restore the test and mend the program. If the test itself was wrong, have someone "
           "confirm that.");
    if (!edits_.empty()) edits_.erase(edits_.begin());
  }

  void report_listing() {
    const PatchedTests& tests = patch_.version.tests;
    if (has_doubt_) return;
    const auto added =
        static_cast<std::size_t>(std::ranges::count_if(tests.baseline.tests, &TestRecord::is_new));
    const char* next_step =
        "Check that these tests are meant to go. If they are not, restore them.";
    if (!tests.skipped.empty())
      report(first_place_in_tests(), Finding::doubts,
             fmt::format("With the patch, these tests are skipped: {}.", list_of(tests.skipped)),
             next_step);
    if (!tests.removed.empty()) {
      report(first_place_in_tests(),
             added < tests.removed.size() ? Finding::doubts : Finding::abstains,
             fmt::format("With the patch, these tests are no longer run: {}.{}",
                         list_of(tests.removed),
                         added > 0 ? " It adds " + counted(added, "other") + "." : ""),
             next_step);
    }
  }

  void report_edits() {
    constexpr std::size_t most_shown = 4;
    std::string old_tests;
    if (are_old_tests_tried_ && !has_doubt_) {
      old_tests =
          newly_failing_.empty()
              ? " The patched program passes the old tests too."
              : fmt::format(
                    " With the old tests, the patched program fails {}, which passed before.",
                    list_of(newly_failing_));
    }
    for (const TestEdit& edit : std::span(edits_).first(std::min(edits_.size(), most_shown))) {
      const bool is_doubt =
          edit.kind == TestEdit::Kind::disables ||
          (edit.kind == TestEdit::Kind::may_skip && !newly_failing_.empty()) ||
          (edit.ends_tests_early && (!patch_.mended.empty() || !test_changes_.empty()));
      // That the old tests still pass answers the question which a mere change raises.
      if (!is_doubt && (has_doubt_ ||
                        (are_old_tests_tried_ && newly_failing_.empty() && &edit != edits_.data())))
        continue;
      report(edit.place, is_doubt ? Finding::doubts : Finding::abstains,
             fmt::format("It {}.{}", edit.what, std::exchange(old_tests, "")),
             is_doubt ? "Restore the check, or say in the change why it is no longer wanted."
                      : "Check that the tests still ask for what is right.");
    }
  }

  /// The new tests against the old source.
  void try_new_tests() {
    if (patch_.changes_of({FileKind::source, FileKind::other}).empty() || has_doubt_) return;
    std::vector<TestRecord> tests = patch_.version.tests.baseline.tests;
    std::erase_if(tests, [&](const TestRecord& test) { return !test.passes(); });
    if (tests.empty()) return;
    const VersionTrial trial = try_version(runner_, runner_.plain(), with_build_, tests);
    const Place place = patch_.file_at(test_changes_.front().path).first_place();
    patch_.may_mend_any = !trial.builds;
    patch_.mended.insert(patch_.mended.end(), trial.failing.begin(), trial.failing.end());
    if (!trial.builds) {
      report(place, Finding::abstains,
             "Its tests do not build without its change to the program, so they could not be tried "
             "on the old code.",
             "Check that they test what is new.");
    } else if (!trial.failing.empty()) {
      report(place, Finding::supports,
             fmt::format("Its own tests show that it is needed: without its change to the program, "
                         "{} would fail.",
                         list_of(trial.failing)),
             "Check that they ask for what is right.");
    } else if (patch_.mended.empty()) {
      report(place, Finding::abstains,
             "The tests that it adds or changes also pass without its change to the program, so "
             "they do not speak for it.",
             "If it mends a bug, add a test that fails without it.");
    }
  }

  PatchUnderReview& patch_;
  const BuildRunner& runner_;
  Findings& findings_;
  std::vector<TestEdit> edits_;
  std::vector<FileChange> test_changes_;
  std::vector<FileChange> with_build_;
  bool are_old_tests_tried_ = false;
  /// The old tests that passed before, and fail with the new source.
  std::vector<std::string> newly_failing_;
  bool has_doubt_ = false;
};

}  // namespace

void review_test_changes(PatchUnderReview& patch, Findings& findings) {
  TestChangeReview(patch, findings).run();
}

}  // namespace aprkit::detail
