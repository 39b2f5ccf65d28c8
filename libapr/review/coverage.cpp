// What the tests run of a patch, and what they no longer run.

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "evaluate/coverage_change.hpp"
#include "review/checks.hpp"
#include "source/edit/file_changes.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// Elsewhere, coverage may differ from run to run, as with a random seed.
bool is_near_change(const NodeRecord& site, const PatchUnderReview& patch) {
  const FunctionRecord& function = *site.function;
  const std::string_view body = Node(function.body()).text();
  return std::ranges::any_of(patch.files, [&](const ChangedFile& file) {
    return file.code && file.kind == FileKind::source &&
           std::ranges::any_of(file.code->changes, [&](const LexemeDiff::Change& change) {
             const bool is_within = file.path() == function.file->path &&
                                    change.bytes.before.begin < function.body().range.end &&
                                    change.bytes.before.end > function.body().range.begin;
             return is_within ||
                    std::ranges::any_of(file.code->removed(change), [&](const Lexeme& lexeme) {
                      return !lexeme.macro.empty() &&
                             body.find(lexeme.macro) != std::string_view::npos;
                    });
           });
  });
}

/// A patch that splits a condition repeats what that guarded, and the tests may run either copy.
bool is_run_as_copy(const NodeRecord& site, const PatchedVersion& version) {
  const NodeRecord* guard = enclosing_site(site.parent);
  if (guard != nullptr && guard->kind == NodeKind::block) guard = enclosing_site(guard->parent);
  const auto& changed = version.probes.changed_sites;
  const bool has_same_guard = guard != nullptr && !version.probes.is_gone[guard->site] &&
                              std::ranges::count(changed, guard->site, &NodeRecord::site) == 0;
  return !has_same_guard && std::ranges::any_of(changed, [&](const NodeRecord* added) {
    return version.is_run[added->site] && Node(*added).text() == Node(site).text();
  });
}

/// "3-5, 9".
std::string ranges_of(const std::set<std::size_t>& lines) {
  std::vector<std::string> ranges;
  for (auto line = lines.begin(); line != lines.end();) {
    const std::size_t first = *line;
    std::size_t last = first;
    for (++line; line != lines.end() && *line == last + 1; ++line) ++last;
    ranges.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
  }
  return list_of(ranges, 8);
}

void report_unread_files(const PatchUnderReview& patch, Findings& findings) {
  std::vector<std::string> paths;
  const ProgramRecord* read = patch.version.probes.program.get();
  for (const ChangedFile& file : patch.files) {
    const bool is_read = read != nullptr && std::ranges::any_of(read->files, [&](const auto& each) {
                           return each->path == file.path();
                         });
    if (!is_read && (file.kind == FileKind::source || file.kind == FileKind::other))
      paths.push_back(file.path());
  }
  if (paths.empty()) return;
  findings.push_back(
      finding_at(patch.file_at(paths.front()).first_place(), "coverage", Finding::abstains,
                 fmt::format("Its change to {} was part of the build and the tests, but was not "
                             "analysed: that is no C which the unpatched build compiles.",
                             list_of(paths)),
                 "Read that part yourself."));
}

/// Changed lines between braces that lie in no function that was read.
void report_unread_functions(const PatchUnderReview& patch, const FileRecord& patched,
                             Findings& findings) {
  const ChangedFile& file = patch.file_at(patched.path);
  if (!file.code) return;
  for (const LexemeDiff::Change& change : file.code->changes) {
    const auto statement =
        std::ranges::find_if(file.code->added(change), [&](const Lexeme& lexeme) {
          return (lexeme.text == "return" || lexeme.text == "if" || lexeme.text == "for" ||
                  lexeme.text == "while") &&
                 lexeme.macro.empty() &&
                 std::ranges::none_of(patched.functions, [&](const auto& function) {
                   return function->body().range.contains(lexeme.range);
                 });
        });
    if (statement == file.code->added(change).end()) continue;
    findings.push_back(finding_at(
        file.place_of(statement->range.begin), "coverage", Finding::abstains,
        "This function was not analysed, since this build leaves it out or Clang cannot read it.",
        "Read that part yourself."));
    return;
  }
}

}  // namespace

void review_lost_coverage(const PatchUnderReview& patch, Findings& findings) {
  const std::vector<bool>& is_dead = patch.version.is_dead;
  if (std::ranges::count(is_dead, true) == 0) return;
  const std::vector<bool> ran_well = sites_run_with_success(patch.prepared);
  for (const NodeRecord* site : patch.prepared.runner.program().sites) {
    if (!is_dead[site->site] || !ran_well[site->site] || site->kind == NodeKind::block ||
        !is_near_change(*site, patch) || is_run_as_copy(*site, patch.version))
      continue;
    const std::string& path = site->function->file->path;
    const Place place = change_to(patch.patch.changes, path) != nullptr
                            ? patch.file_at(path).place_of_old(site->range.begin)
                            : Place{path, Node(*site).line()};
    findings.push_back(
        finding_at(place, "deletion", Finding::doubts,
                   fmt::format("Passing tests used to run {}. With the patch, no test runs it.",
                               quoted_code(Node(*site).text())),
                   "Check that this code can still be reached, and add a test that reaches it."));
    findings.back().judgement.log_odds = weighed_elsewhere;
    return;
  }
}

void review_untested_code(const PatchUnderReview& patch, Findings& findings) {
  const PatchedVersion& version = patch.version;
  std::map<std::string, std::set<std::size_t>> unrun;
  for (const NodeRecord* site : version.probes.changed_sites) {
    if (!version.is_run.empty() && !version.is_run[site->site] && site->kind != NodeKind::block &&
        patch.file_at(site->function->file->path).kind == FileKind::source)
      unrun[site->function->file->path].insert(Node(*site).line());
  }
  for (const auto& [path, lines] : unrun) {
    findings.push_back(
        finding_at({path, *lines.begin()}, "coverage", Finding::abstains,
                   fmt::format("No test runs the changed {} {}.",
                               lines.size() == 1 ? "line" : "lines", ranges_of(lines)),
                   "Add a test that does, or read that code with care."));
  }
  report_unread_files(patch, findings);
  if (!version.probes.program) return;
  for (const auto& file : version.probes.program->files)
    report_unread_functions(patch, *file, findings);
}

}  // namespace aprkit::detail
