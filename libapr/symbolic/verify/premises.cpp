#include "symbolic/verify/premises.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

namespace aprkit::detail::symbolic {
namespace {

/// Of the entry and all that it calls by name.
std::vector<const FunctionOutline*> reached_from(const std::string& entry, const Outline& outline) {
  std::vector<const FunctionOutline*> reached;
  std::set<std::string> seen;
  for (std::vector<std::string> pending{entry}; !pending.empty();) {
    const auto function = outline.find(pending.back());
    pending.pop_back();
    if (function == outline.end() || !seen.insert(function->first).second) continue;
    reached.push_back(&function->second);
    std::ranges::copy(function->second.callees, std::back_inserter(pending));
  }
  return reached;
}

bool reads_changing_global(const std::string& entry, const Outline& outline) {
  std::set<std::string> written;
  for (const auto& [name, function] : outline)
    written.insert(function.globals_written.begin(), function.globals_written.end());
  return std::ranges::any_of(reached_from(entry, outline), [&](const FunctionOutline* function) {
    return std::ranges::any_of(function->globals_named,
                               [&](const std::string& name) { return written.contains(name); });
  });
}

}  // namespace

std::vector<std::string> assumptions_of(const VerificationProblem& problem, const Runs& runs) {
  std::vector<std::string> list;
  const Execution& execution = runs.execution();
  const Specification& specification = problem.specification;
  const std::vector<Argument>& arguments = problem.program.signature().arguments;
  if (std::ranges::count(execution.draws, Symbols::Role::cell, &Draw::row) > 0)
    list.emplace_back(
        "standard input has the tokens that are asked for, with one blank between them");
  if (std::ranges::any_of(arguments, &Argument::is_word_list)) {
    list.emplace_back("the program's name is \"a\"");
  } else if (std::ranges::any_of(arguments,
                                 [](const Argument& each) { return each.type.ends_with(']'); })) {
    list.emplace_back("each pointer parameter points to an array of its own");
  }
  if (specification.entry != "main" &&
      reads_changing_global(specification.entry, runs.code().outline))
    list.emplace_back("global variables start with their first values");
  if (execution.allocates) list.emplace_back("allocation succeeds");
  if (runs.code().relies_on_aliasing)
    list.emplace_back("no object is read as another type, which the optimizer relies on");
  return list;
}

std::string gap_in_harness(const VerificationProblem& problem,
                           const VerificationCondition& condition) {
  if (std::ranges::any_of(problem.program.signature().arguments, &Argument::is_string))
    return "Longer strings are not covered.";
  if (!problem.is_against_base || problem.specification.entry == "main") return "";
  for (const Runs* runs : {condition.subject.get(), condition.reference.get()}) {
    for (const auto* function : reached_from(problem.specification.entry, runs->code().outline)) {
      for (const std::string& global : function->globals_written) {
        if (!problem.program.shows_global(global))
          return fmt::format("What it writes to {} is not compared.", global);
      }
    }
  }
  return "";
}

}  // namespace aprkit::detail::symbolic
