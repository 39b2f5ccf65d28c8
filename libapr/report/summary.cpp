#include <algorithm>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aprkit/report.hpp>

#include "report/patch_text.hpp"
#include "support/shell.hpp"
#include "support/text.hpp"

namespace aprkit {
namespace {

using detail::counted;
using detail::list_of;

std::string_view explain(const RepairReport& report) {
  switch (report.ended) {
    case EndReason::found: return "it stopped once it had a patch (add --all to search for more)";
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
    return "Next: name the likely place with --function or --at, raise --budget, or try another "
           "--seed. `aprkit localize` shows where to look.";
  }
  return "Next: allow more edits or another repairer (`aprkit plugins` lists them); "
         "`aprkit localize` shows where to look.";
}

std::string describe(const Patch& patch, std::string_view title) {
  std::vector<std::string> paths;
  paths.reserve(patch.changes.size());
  for (const FileChange& change : patch.changes) paths.push_back(change.path);
  return detail::describe_patch(
      patch, fmt::format("{}: {} in {} by {}", title, counted(patch.edits, "edit"), list_of(paths),
                         patch.repairer));
}

std::string indented(std::string_view diff) { return detail::tail(diff, SIZE_MAX, "    ") + "\n"; }

std::string describe_patches(const RepairReport& report) {
  const std::size_t tests = report.tests.passing.size() + report.tests.failing.size();
  const bool is_verified =
      std::ranges::any_of(report.patches.front().evidence, [](const Evidence& each) {
        return each.oracle == "verifier" && each.judgement.finding == Finding::supports;
      });
  std::string text =
      fmt::format("{}{}. In a real build, {} {}{}.\n",
                  counted(report.patches.size(), is_verified ? "patch" : "plausible patch"),
                  report.stats.truncated ? " (more exist: raise --max-patches)" : "",
                  report.patches.size() == 1 ? "it passes" : "each passes",
                  (tests == 1 ? "the test" : fmt::format("all {} tests", tests)) +
                      (report.tests.excused.empty() ? "" : " that it must"),
                  is_verified ? "" : "; that does not show it to be correct");
  std::size_t alike = 0;
  for (auto patch = report.patches.begin(); patch != report.patches.end(); ++patch) {
    if (patch->group &&
        std::ranges::count(report.patches.begin(), patch, patch->group, &Patch::group) > 0) {
      ++alike;
      continue;
    }
    text += describe(*patch, fmt::format("Patch {}", patch - report.patches.begin() + 1));
    if (patch != report.patches.begin()) text += indented(patch->diff);
  }
  if (alike > 0)
    text += fmt::format(
        "{} more behaved like one of these on every generated input; --json has them.\n", alike);
  return text + detail::describe_question(report.questions);
}

std::string describe_failure(const RepairReport& report) {
  std::string text = "No patch found.\n";
  if (const auto& partial = report.best_partial) {
    text += fmt::format("The closest candidate fixes {} of {} and breaks {}:\n{}",
                        partial->fixes.size(), counted(report.tests.failing.size(), "failing test"),
                        partial->breaks.empty() ? "none" : list_of(partial->breaks),
                        indented(partial->diff));
    if (partial->breaks.empty() && !partial->fixes.empty())
      text += fmt::format("If the other tests fail for other reasons, add --fix {}.\n",
                          detail::shell_word(partial->fixes.front()));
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

std::string summarize(const AssessReport& report) {
  if (report.patches.empty()) return "Nothing has changed, so there is nothing to assess.\n";
  std::string text;
  for (std::size_t i = 0; i < report.patches.size(); ++i)
    text += detail::describe_patch(report.patches[i],
                                   fmt::format("Patch {}: {}", i + 1, report.patches[i].repairer));
  return text + detail::describe_question(report.questions);
}

std::string summarize(const VerifyReport& report) {
  std::string text = fmt::format("{}: {}\n", to_string(report.status), report.reason);
  if (!report.assumptions.empty())
    text += fmt::format("Assumed: {}.\n", fmt::join(report.assumptions, "; "));
  if (report.status != VerifyReport::Status::violated) return text;
  if (!report.counterexample.empty() || report.standard_input) text += "Input:\n";
  for (const auto& [name, number] : report.counterexample)
    text += fmt::format("  {} = {}\n", name, number);
  if (report.standard_input)
    text += fmt::format("  {}\n", replay_command({*report.standard_input}));
  constexpr std::size_t most_steps = 25;
  const std::size_t shown = std::min(most_steps, report.trace.size());
  if (shown > 0)
    text += shown < report.trace.size() ? "The last steps; --json has more:\n" : "Steps:\n";
  for (const auto& [file, line, step] : std::span(report.trace).last(shown))
    text += fmt::format("  {}:{}: {}\n", file, line, step);
  return text + fmt::format("In a real build{}, it {}.\n",
                            report.needs_sanitizers ? " with sanitizers" : "", report.replay);
}

std::string summarize(const RepairReport& report) {
  const Statistics& stats = report.stats;
  std::string text = fmt::format("Ended after {:.1f} s: {}.\n", stats.seconds, explain(report));
  if (!report.patches.empty() && std::ranges::all_of(report.patches, [](const Patch& each) {
        return each.verdict == Verdict::suspect;
      }))
    text.insert(
        0, "Every patch that was found is suspect. Read the doubts below before you use one.\n");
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
