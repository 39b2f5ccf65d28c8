// Which parts of a patch the tests need.

#include <algorithm>

#include <fmt/format.h>

#include "evaluate/version_trial.hpp"
#include "review/checks.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// A change with more parts is no small fix, and no one expects a test for each.
constexpr std::size_t most_parts = 8;

/// A changed line, or a run of them.
struct PatchPart {
  const ChangedFile* file;
  Replacement bytes;
};

std::vector<std::string_view> words_within(std::span<const Lexeme> lexemes, ByteRange bytes) {
  std::vector<std::string_view> words;
  for (const Lexeme& lexeme : lexemes) {
    if (lexeme.range.begin >= bytes.begin && lexeme.range.begin < bytes.end)
      words.push_back(lexeme.text);
  }
  return words;
}

/// Where each old line has a new one in its place, they may well be separate edits.
void add_lines(const ChangedFile& file, const LexemeDiff& diff, const LexemeDiff::Change& change,
               std::vector<PatchPart>& parts) {
  const auto [before, after] = change.bytes;
  const auto old_lines =
      split_lines(std::string_view(file.change->before).substr(before.begin, before.size()));
  const auto new_lines =
      split_lines(std::string_view(file.change->after).substr(after.begin, after.size()));
  if (old_lines.size() != new_lines.size()) {
    parts.push_back({&file, change.bytes});
    return;
  }
  Replacement line{{before.begin, before.begin}, {after.begin, after.begin}};
  for (std::size_t i = 0; i < old_lines.size(); ++i) {
    line = {{line.before.end, line.before.end + old_lines[i].size()},
            {line.after.end, line.after.end + new_lines[i].size()}};
    if (words_within(diff.removed(change), line.before) !=
        words_within(diff.added(change), line.after))
      parts.push_back({&file, line});
  }
}

/// Single lines, unless that makes too many.
std::vector<PatchPart> parts_of(std::span<const ChangedFile> files) {
  std::vector<PatchPart> runs;
  std::vector<PatchPart> lines;
  for (const ChangedFile& file : files) {
    if (file.kind != FileKind::source || !file.code) continue;
    for (const LexemeDiff::Change& change : file.code->changes) {
      runs.push_back({&file, change.bytes});
      add_lines(file, *file.code, change, lines);
    }
  }
  return lines.size() <= most_parts ? lines : runs;
}

FileChange without_part(const PatchPart& part) {
  const FileChange& whole = *part.file->change;
  FileChange change{whole.path, whole.after, whole.after, whole.new_mode, whole.new_mode};
  change.after.replace(part.bytes.after.begin, part.bytes.after.size(), whole.before,
                       part.bytes.before.begin, part.bytes.before.size());
  return change;
}

/// `part` comes after those that `unneeded` has of its file.
void add_part(const PatchPart& part, const Patch& patch, UnneededParts& unneeded) {
  const FileChange& whole = *part.file->change;
  if (unneeded.rest.empty()) unneeded.rest = patch.changes;
  std::string& text = std::ranges::find(unneeded.rest, whole.path, &FileChange::path)->after;
  const std::size_t from_end = whole.after.size() - part.bytes.after.begin;
  text.replace(text.size() - from_end, part.bytes.after.size(), whole.before,
               part.bytes.before.begin, part.bytes.before.size());
  unneeded.places += fmt::format("{}{}:{}", unneeded.places.empty() ? "" : ", ", whole.path,
                                 part.file->place_of(part.bytes.after.begin).line);
}

/// In a project, what an unneeded part changes is shown by itself, which is worth some time.
Seconds time_for_parts(const PreparedSubject& prepared) {
  const BuildRunner& runner = prepared.runner;
  const Seconds least(runner.subject().has_driver() ? 0 : 30);
  return std::max(time_for_optional_check(prepared),
                  std::min(least, runner.run_control().time_left() / 4));
}

}  // namespace

void review_parts(PatchUnderReview& patch, Findings& findings) {
  const std::vector<PatchPart> parts = parts_of(patch.files);
  if (parts.size() < 2) return;
  patch.are_all_parts_needed = false;
  if (patch.mended.empty() || parts.size() > most_parts) return;

  const BuildRunner& runner = patch.prepared.runner;
  const RunControl& run_control = runner.run_control();
  std::vector<TestRecord> tests = patch.version.covering_tests;
  if (tests.empty()) return;
  Seconds test_time{0};
  for (const TestRecord& test : tests) test_time += test.time;
  const Seconds end = run_control.elapsed() + time_for_parts(patch.prepared);
  Seconds cost = test_time / runner.pool().size();
  std::size_t needed = 0;
  for (const PatchPart& part : parts) {
    const Seconds start = run_control.elapsed();
    if (start + cost > end) return;
    const VersionTrial trial =
        try_version(runner, *patch.version.build, std::array{without_part(part)}, tests);
    cost = run_control.elapsed() - start;
    if (!trial.builds || !trial.failing.empty()) {
      ++needed;
      continue;
    }
    add_part(part, patch.patch, patch.unneeded);
    const std::string_view added = std::string_view(part.file->change->after)
                                       .substr(part.bytes.after.begin, part.bytes.after.size());
    findings.push_back(
        finding_at(part.file->place_of(part.bytes.after.begin), "parts", Finding::abstains,
                   fmt::format("No test needs this part of it{}: the tests pass without it too.",
                               added.empty() ? "" : ", " + quoted_code(added)),
                   "Judge that part by itself. Add a test that needs it, or take it out."));
  }
  patch.are_all_parts_needed = needed == parts.size();
}

}  // namespace aprkit::detail
