#include "report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmpxx.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

#include <aprkit/analysis.hpp>
#include <aprkit/instrument.hpp>

#include "dot.hpp"

namespace aprkit::agr {
namespace {

namespace json = llvm::json;
using Status = Outcome::Status;

/// A constant beyond the signed range needs a suffix in C.
Term with_suffixes(Term term) {
  if (term.is_number() && !mpz_class(term.head).fits_slong_p()) term.head += "u";
  for (Term& part : term.parts) part = with_suffixes(std::move(part));
  return term;
}

/// Empty unless each repair is a guard before a statement.
std::string diff_for(const Outcome& outcome, const Loaded& loaded) {
  if (!loaded.source || outcome.guards.size() != outcome.repairs) return "";
  const std::vector<Node> sites = loaded.source->program().sites();
  Candidate edits;
  for (const Guard& guard : outcome.guards) {
    std::set<std::string> names;
    guard.condition.collect_variables(names);
    if (guard.origins.empty()) return "";
    for (const Node site : sites) {
      if (!guard.origins.contains(site.range().begin)) continue;
      if (!std::ranges::all_of(
              names, [&](const std::string& name) { return site.lookup(name).has_value(); }))
        return "";
      const Edit edit =
          Edit::insert_before(site, "agr_require(" + to_c(with_suffixes(guard.condition)) + ");");
      if (std::ranges::count(edits, edit) == 0) edits.push_back(edit);
    }
  }
  return edits.empty() ? "" : unified_diff(edits);
}

std::string listed(std::string_view title, const std::vector<std::string>& steps) {
  constexpr std::size_t most_shown = 40;
  std::string text = fmt::format("{}\n", title);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const bool is_hidden = i >= most_shown / 2 && i + (most_shown / 2) < steps.size();
    if (!is_hidden) text += "  " + steps[i] + "\n";
    if (is_hidden && i == most_shown / 2) text += "  ...\n";
  }
  return steps.empty() ? text + "  (no step)\n" : text;
}

std::string describe_repairs(const Outcome& outcome) {
  std::string text;
  for (const Guard& guard : outcome.guards)
    text += fmt::format("M2 now requires {} before {}.\n", to_c(guard.condition), guard.before);
  if (outcome.repairs == 0) return text;
  text += fmt::format(
      "Gone from M2{}: {}\n", outcome.guards.empty() ? "" : ", for values like those",
      outcome.removed.empty() ? "stopping at once"
                              : fmt::format("{}", fmt::join(outcome.removed, "; ")).substr(0, 400));
  if (outcome.adds_deadlock == true)
    text += listed("The repair adds a deadlock:", outcome.deadlock);
  if (!outcome.adds_deadlock) text += "Whether the repair adds a deadlock is unknown.\n";
  return text;
}

std::string headline_of(const Outcome& outcome, const Loaded& loaded) {
  const std::string proved =
      fmt::format("the property is proved for all runs, {}.\n",
                  loaded.integers == Integers::wrapping
                      ? "where unsigned integers wrap around and signed ones do not overflow"
                      : "over unbounded integers");
  const std::string repairs =
      fmt::format("{} {}", outcome.repairs, outcome.repairs == 1 ? "repair" : "repairs");
  switch (outcome.status) {
    case Status::verified: return "verified: " + proved;
    case Status::repaired: return "repaired: after " + repairs + ", " + proved;
    case Status::vacuous:
      return "vacuous: after " + repairs +
             ", M2 can finish nothing that it starts. Try a gentler --method.\n";
    case Status::unknown: break;
  }
  return "unknown: " + outcome.reason + ".\n";
}

}  // namespace

AnalysisResult report_on(const Outcome& outcome, const Loaded& loaded) {
  using Conclusion = AnalysisResult::Conclusion;
  constexpr std::array statuses{"verified", "repaired", "vacuous", "unknown"};
  constexpr std::array conclusions{Conclusion::positive, Conclusion::positive, Conclusion::negative,
                                   Conclusion::undecided};
  const std::string component = write_dot(outcome.component, "component");
  const std::string assumption =
      outcome.assumption ? write_dot(*outcome.assumption, "assumption") : "";
  const std::string diff = outcome.status == Status::repaired ? diff_for(outcome, loaded) : "";

  std::string text = headline_of(outcome, loaded);
  if (outcome.counterexample)
    text += listed("The system as given violates it:", *outcome.counterexample);
  if (outcome.status != Status::unknown) text += describe_repairs(outcome);
  if (outcome.status == Status::repaired) {
    if (loaded.source && diff.empty())
      text += "Not all of this repair is a guard before a statement, so it has no diff.\n";
    text += "\n" + (diff.empty() ? component : diff);
  }
  if (outcome.status <= Status::repaired) text += "\n" + assumption;

  json::Array guards;
  for (const Guard& guard : outcome.guards) guards.push_back(to_c(guard.condition));
  json::Object stats{
      {"repairs", outcome.repairs},
      {"guesses", outcome.guesses},
      {"membership_queries", outcome.queries},
      {"component_states", outcome.component.states.size()},
      {"assumption_states", outcome.assumption ? outcome.assumption->states.size() : 0}};
  json::Object members{
      {"reason", outcome.reason},        {"guards", std::move(guards)},
      {"component", as_utf8(component)}, {"assumption", as_utf8(assumption)},
      {"diff", as_utf8(diff)},           {"counterexample", outcome.counterexample},
      {"removed", outcome.removed},      {"adds_deadlock", outcome.adds_deadlock},
      {"deadlock", outcome.deadlock},    {"stats", std::move(stats)}};
  const auto index = static_cast<std::size_t>(outcome.status);
  return {conclusions.at(index), statuses.at(index), text,
          llvm::formatv("{0}", json::Value(std::move(members)))};
}

}  // namespace aprkit::agr
