#include "review/equivalence.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aprkit/error.hpp>

#include "source/edit/file_changes.hpp"
#include "subject/entry_sources.hpp"
#include "support/text.hpp"
#include "symbolic/verify/verifier.hpp"

namespace aprkit::detail {
namespace {

struct ChangedFunction {
  std::string name;
  Place place;
};

std::vector<ChangedFunction> functions_changed_by(const Patch& patch, const BuildRunner& runner) {
  std::vector<ChangedFunction> changed;
  const std::vector<Function> functions = Program(runner.program()).functions();
  for (const FileChange& change : patch.changes) {
    if (runner.subject().kind_of(change.path) != FileKind::source) continue;
    const ChangedFile file(change, FileKind::source);
    for (const Function& function : functions) {
      if (!file.code || function.name() == "main" || function.body().file().path() != change.path)
        continue;
      const ByteRange body = function.body().range();
      const auto first = std::ranges::find_if(file.code->changes, [&](const auto& each) {
        return each.bytes.before.begin < body.end && body.begin < each.bytes.before.end;
      });
      if (first != file.code->changes.end())
        changed.push_back({function.name(), file.place_of(first->bytes.after.begin)});
    }
  }
  return changed;
}

/// The user's files may be either version, or neither.
symbolic::Versions versions_around(const Patch& patch, const Subject& subject) {
  symbolic::Versions versions{"the unpatched function", reversed(patch.changes), patch.changes};
  for (FileChange change : subject.undo()) {
    if (change_to(patch.changes, change.path) != nullptr) continue;
    change.before = change.after;
    versions.older.push_back(change);
    versions.newer.push_back(std::move(change));
  }
  return versions;
}

Evidence finding_of(const ChangedFunction& function, const VerifyReport& report,
                    const Patch& patch) {
  if (report.status == VerifyReport::Status::violated) {
    const std::string input = symbolic::describe_input(report);
    Evidence evidence = finding_at(
        function.place, "equivalence", Finding::abstains,
        fmt::format("It changes what {} does. With {}, a real build{} {}. The solver made that "
                    "input up, so real callers might never pass it.",
                    function.name, input, report.needs_sanitizers ? " with sanitizers" : "",
                    replace_all(report.replay, ", and the reference ", ", and the old code ")),
        "If a caller can pass that input, check that the change is meant.");
    evidence.judgement.witness = function.name + " with " + input;
    return evidence;
  }
  std::string reason = fmt::format("In {}, it changes nothing as far as this goes: {}",
                                   function.name, report.reason);
  if (!report.assumptions.empty())
    reason += fmt::format(" Assumed: {}.", fmt::join(report.assumptions, "; "));
  // To change nothing is no merit in a patch that changes the outcome of a test.
  return finding_at(
      function.place, "equivalence",
      patch.tests.fixed.empty() ? Finding::supports : Finding::abstains, std::move(reason),
      "Read the change for larger inputs, and for what it does outside this function.");
}

}  // namespace

Findings compare_changed_functions(const BuildRunner& runner, const Patch& patch,
                                   const Request& request, RunControl& run_control) {
  constexpr std::size_t most_functions = 3;
  constexpr unsigned bound = 4;
  constexpr double share_of_budget = 1.0 / 40;
  const std::vector<ChangedFunction> functions = functions_changed_by(patch, runner);
  if (functions.size() > most_functions) return {};
  const Seconds limit =
      std::min(share_of_budget * run_control.budget(), run_control.time_left() / 4);
  const RunControl::Deadline deadline(run_control, run_control.elapsed() + limit);
  Findings findings;
  for (const ChangedFunction& function : functions) {
    std::string obstacle = "There was no time.";
    try {
      run_control.check();
      const auto files = files_of_entry(request, {.entry = function.name, .unwind = bound},
                                        runner.program(), runner.subject().build().sources());
      if (!files) break;
      run_control.set_activity("comparing the versions of " + function.name);
      symbolic::Verifier verifier(*files, request, run_control,
                                  versions_around(patch, runner.subject()), true);
      const VerifyReport report = verifier.verify({}, 0.9 * run_control.time_left()).report;
      if (report.status != VerifyReport::Status::unknown) {
        findings.push_back(finding_of(function, report, patch));
        continue;
      }
      obstacle = report.reason;
    } catch (const Error& error) {
      obstacle = error.what();
    } catch (const Interrupted&) {
      if (run_control.cancelled()) break;
    }
    run_control.log(LogLevel::detail, fmt::format("the versions of {} were not compared: {}",
                                                  function.name, obstacle));
  }
  return findings;
}

}  // namespace aprkit::detail
