#include "review/review.hpp"

#include <algorithm>

#include "review/checks.hpp"
#include "review/deletions.hpp"
#include "review/narrow_conditions.hpp"
#include "review/senseless_code.hpp"
#include "review/special_cases.hpp"

namespace aprkit::detail {
namespace {

std::vector<ChangedFile> changed_files(const Subject& subject,
                                       std::span<const FileChange> changes) {
  std::vector<ChangedFile> files;
  for (const FileChange& change : changes) files.emplace_back(change, subject.kind_of(change.path));
  return files;
}

}  // namespace

PatchUnderReview::PatchUnderReview(const PreparedSubject& subject, const Patch& reviewed,
                                   const PatchedVersion& seen)
    : prepared(subject),
      patch(reviewed),
      version(seen),
      files(changed_files(subject.runner.subject(), reviewed.changes)),
      mended(reviewed.tests.fixed) {}

std::vector<FileChange> PatchUnderReview::changes_of(std::initializer_list<FileKind> kinds) const {
  std::vector<FileChange> changes;
  for (const ChangedFile& file : files) {
    if (std::ranges::count(kinds, file.kind) > 0) changes.push_back(*file.change);
  }
  return changes;
}

const ChangedFile& PatchUnderReview::file_at(const std::string& path) const {
  return *std::ranges::find(files, path, &ChangedFile::path);
}

Place PatchUnderReview::first_place() const {
  return files.empty() ? Place()
                       : std::ranges::min_element(files, {}, &ChangedFile::kind)->first_place();
}

void review_code(const PatchUnderReview& patch, Findings& findings) {
  const BuildRunner& runner = patch.prepared.runner;
  if (!patch.mended.empty() || patch.may_mend_any) {
    TestTexts texts;
    add_inputs(patch.version.tests.baseline.tests, patch.mended, texts);
    add_test_files(patch.prepared, patch.patch.changes, texts);
    Findings special = find_special_cases(patch.files, texts);
    if (special.empty() && !patch.mended.empty() && runner.subject().has_test_commands())
      special = find_narrow_conditions(patch.files);
    std::ranges::move(special, std::back_inserter(findings));
  }
  Findings deletions;
  if (const auto& patched = patch.version.probes.program)
    deletions = find_deletions(patch.files, runner.program(), *patched, !patch.mended.empty(),
                               runner.run_control());
  // With a driver, generated inputs tell far better than a few tests what can still be reached.
  if (deletions.empty() && !runner.subject().has_driver()) review_lost_coverage(patch, deletions);
  std::ranges::move(deletions, std::back_inserter(findings));
  if (const auto& patched = patch.version.probes.program)
    std::ranges::move(
        find_senseless_code(patch.files, runner.program(), *patched, !patch.patch.repairer.empty()),
        std::back_inserter(findings));
}

void review_found_patch(const PatchUnderReview& patch, Findings& findings) {
  review_code(patch, findings);
  review_warnings(patch, findings);
}

void review_outside_patch(PatchUnderReview& patch, Findings& findings) {
  patch.prepared.runner.run_control().set_activity("reviewing");
  review_test_changes(patch, findings);
  review_code(patch, findings);
  review_untested_code(patch, findings);
  review_warnings(patch, findings);
  review_parts(patch, findings);
}

bool singles_out_input(const PreparedSubject& prepared, std::span<const FileChange> changes) {
  TestTexts texts;
  add_inputs(prepared.baseline.tests, prepared.baseline.summary().failing, texts);
  return !find_special_cases(changed_files(prepared.runner.subject(), changes), texts).empty();
}

Seconds time_for_optional_check(const PreparedSubject& prepared) {
  const BuildRunner& runner = prepared.runner;
  return std::min(
      std::max(Seconds(2), (runner.first_build_time() + prepared.baseline.suite_time) / 4),
      runner.run_control().time_left() / 4);
}

}  // namespace aprkit::detail
