#include <fmt/core.h>

#include <aprkit/report.hpp>

#include "support/text.hpp"

namespace aprkit {
namespace {

using detail::counted;
using detail::list_of;

std::string_view explain(const RepairReport& report) {
  switch (report.ended) {
    case EndReason::found: return "stopped at the first patch (--all finds more)";
    case EndReason::exhausted: return "the search space is covered";
    case EndReason::gave_up: return "the search reached its own limits";
    case EndReason::budget:
      return report.repairers.empty() ? "the budget ran out before the search began"
                                      : "the budget ran out";
    case EndReason::cancelled: return "cancelled";
  }
  return {};
}

std::string_view next_step(const RepairReport& report) {
  if (report.ended == EndReason::cancelled) return "Run again, and let it finish.";
  if (report.ended == EndReason::budget) {
    return "Next: raise --budget, or try another --seed; `aprkit localize` shows where to look.";
  }
  return "Next: allow more edits or another repairer (`aprkit plugins` lists them); "
         "`aprkit localize` shows where to look.";
}

std::string describe(const Patch& patch, std::string_view title) {
  std::vector<std::string> paths;
  paths.reserve(patch.changes.size());
  for (const FileChange& change : patch.changes) paths.push_back(change.path);
  std::string text =
      fmt::format("{}: {} in {} by {}; verdict: {}\n", title, counted(patch.edits, "edit"),
                  list_of(paths), patch.repairer, to_string(patch.verdict));
  for (const auto& [oracle, judgement] : patch.evidence) {
    text += fmt::format("  {} {}: {}\n", oracle, to_string(judgement.finding), judgement.reason);
  }
  return text;
}

std::string indented(std::string_view diff) { return detail::tail(diff, SIZE_MAX, "    ") + "\n"; }

std::string describe_patches(const RepairReport& report) {
  const std::size_t tests = report.tests.passing.size() + report.tests.failing.size();
  std::string text =
      fmt::format("{}{}. Really built, {} {}; that does not show it to be correct.\n",
                  counted(report.patches.size(), "plausible patch"),
                  report.stats.truncated ? " (more exist: raise --max-patches)" : "",
                  report.patches.size() == 1 ? "it passes" : "each passes",
                  tests == 1 ? "the test" : fmt::format("all {} tests", tests));
  for (std::size_t i = 0; i < report.patches.size(); ++i) {
    text += describe(report.patches[i], fmt::format("Patch {}", i + 1));
    if (i > 0) text += indented(report.patches[i].diff);
  }
  return text;
}

std::string describe_failure(const RepairReport& report) {
  std::string text = "No patch found.\n";
  if (const auto& partial = report.best_partial) {
    text += fmt::format("The closest candidate fixes {} of {} and breaks {}:\n{}",
                        partial->fixes.size(), counted(report.tests.failing.size(), "failing test"),
                        partial->breaks.empty() ? "none" : list_of(partial->breaks),
                        indented(partial->diff));
  } else if (report.stats.candidates > 0 && report.stats.unconfirmed == 0 &&
             report.rejected.empty()) {
    text += "No candidate was seen to make a failing test pass.\n";
  }
  if (report.stats.unconfirmed > 0) {
    text += fmt::format("{} passed in the search but not when confirmed; -v shows why.\n",
                        counted(report.stats.unconfirmed, "candidate"));
  }
  return text.append(next_step(report)) + "\n";
}

}  // namespace

std::string summarize(const RepairReport& report) {
  const Statistics& stats = report.stats;
  std::string text = fmt::format("Ended after {:.1f} s: {}.\n", stats.seconds, explain(report));
  if (!report.repairers.empty()) {
    text += fmt::format("Tried {} from {}, with {} and {}.\n",
                        counted(stats.candidates, "candidate"), list_of(report.repairers),
                        counted(stats.test_runs, "test run"), counted(stats.compilations, "build"));
  }
  if (stats.recalled > 0)
    text += fmt::format("Recalled {} from the saved run.\n", counted(stats.recalled, "candidate"));
  constexpr std::size_t most_rejected = 3;
  for (std::size_t i = 0; i < std::min(most_rejected, report.rejected.size()); ++i) {
    text += describe(report.rejected[i],
                     fmt::format("Rejected {} of {}", i + 1, report.rejected.size()));
  }
  return text + (report.patches.empty() ? describe_failure(report) : describe_patches(report));
}

}  // namespace aprkit
