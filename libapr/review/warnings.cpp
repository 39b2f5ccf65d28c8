// The warnings that a patch adds, under the project's own compiler and flags.

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <llvm/Support/Regex.h>

#include "evaluate/version_trial.hpp"
#include "review/checks.hpp"
#include "source/edit/file_changes.hpp"
#include "subject/build/build_log.hpp"

namespace aprkit::detail {
namespace {

/// The others are mostly about style.
bool points_to_bug(const CompilerMessage& warning) {
  static const llvm::Regex flag(
      R"(\[-W(format(=|-security|-extra-args|-overflow=)?|(maybe-|sometimes-)?uninitialized|return-(type|local-addr|stack-address)|implicit-function-declaration|int-conversion|incompatible-pointer-types|array-bounds=?|stringop-over.*|unused-(value|function|comparison)|tautological.*|type-limits|bool-compare|div(ision)?-by-zero|overflow|address|use-after-free=?|free-nonheap-object|dangling.*|infinite-recursion|sequence-point|unsequenced|nonnull|sizeof-.*|shift-.*|empty-body)\])");
  return flag.match(warning.text);
}

/// The build may have named the file from another folder.
const ChangedFile* file_of(const CompilerMessage& warning, const PatchUnderReview& patch) {
  const ChangedFile* found = nullptr;
  for (const ChangedFile& file : patch.files) {
    if (fs::path(file.path()).filename() == fs::path(warning.file).filename() &&
        (found == nullptr || warning.file.ends_with(file.path())))
      found = &file;
  }
  return found;
}

/// A source that is compiled several times repeats its warnings.
std::vector<CompilerMessage> warnings_in(std::string_view log, const PatchUnderReview& patch) {
  std::vector<CompilerMessage> warnings = compiler_messages(log);
  std::set<std::tuple<const ChangedFile*, std::size_t, std::string>> seen;
  std::erase_if(warnings, [&](const CompilerMessage& each) {
    const ChangedFile* file = file_of(each, patch);
    return each.is_error || file == nullptr || file->kind != FileKind::source ||
           !seen.emplace(file, each.line, each.text).second;
  });
  return warnings;
}

/// Whether the patch can be its cause. Finding out for sure takes a build.
bool may_come_from_patch(const CompilerMessage& warning, const PatchUnderReview& patch) {
  const ChangedFile& file = *file_of(warning, patch);
  return warning.text.find("unused") != std::string::npos ||
         warning.text.find("uninitialized") != std::string::npos ||
         warning.text.find("format") != std::string::npos ||
         std::ranges::any_of(file.lines, [&](const Replacement& change) {
           return warning.line + 1 >= file.place_of(change.after.begin).line &&
                  warning.line <= file.place_of(change.after.end).line + 1;
         });
}

}  // namespace

void review_warnings(const PatchUnderReview& patch, Findings& findings) {
  std::vector<CompilerMessage> warnings = warnings_in(patch.version.build_log, patch);
  // A repairer can go on to a patch that has none, so all its warnings count.
  const bool is_found = !patch.patch.repairer.empty();
  if (std::ranges::none_of(warnings, [&](const CompilerMessage& each) {
        return !is_found || may_come_from_patch(each, patch);
      }))
    return;
  // The same files are compiled again as they were, since the first build may have had no need to.
  std::vector<FileChange> unchanged;
  for (const FileChange& change : patch.changes_of({FileKind::source})) {
    if (!creates(change))
      unchanged.push_back(
          {change.path, change.after, change.before, change.old_mode, change.old_mode});
  }
  const BuildRunner& runner = patch.prepared.runner;
  const VersionTrial older = try_version(runner, runner.plain(), unchanged, {});
  // Only the end of a long log is kept.
  if (!older.builds || older.log.size() >= kept_log_bytes) return;
  for (const CompilerMessage& known : warnings_in(older.log, patch)) {
    const auto distance = [&](const CompilerMessage& each) {
      const bool is_alike =
          each.text == known.text && file_of(each, patch) == file_of(known, patch);
      return is_alike ? std::max(each.line, known.line) - std::min(each.line, known.line)
                      : SIZE_MAX;
    };
    const auto nearest = std::ranges::min_element(warnings, {}, distance);
    if (nearest != warnings.end() && distance(*nearest) != SIZE_MAX) warnings.erase(nearest);
  }
  constexpr std::size_t most_shown = 3;
  std::ranges::stable_partition(warnings, points_to_bug);
  for (const CompilerMessage& warning :
       std::span(warnings).first(std::min(warnings.size(), most_shown))) {
    findings.push_back(
        finding_at({file_of(warning, patch)->path(), warning.line}, "warnings",
                   is_found || points_to_bug(warning) ? Finding::doubts : Finding::abstains,
                   fmt::format("It adds a compiler warning: {}.", warning.text),
                   "Change the code so that the warning goes."));
  }
}

}  // namespace aprkit::detail
