#include "symbolic/verify/verification_condition.hpp"

#include <algorithm>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "subject/tests/comparison.hpp"

namespace aprkit::detail::symbolic {
namespace {

Specification checked_specification(const LooseFiles& files) {
  constexpr unsigned largest_bound = 1000;
  Specification specification = files.specification.value_or(Specification());
  if (specification.unwind < 1 || specification.unwind > largest_bound) {
    throw Error(fmt::format("a bound of {} cannot be used.\nGive --unwind a number from 1 to {}.",
                            specification.unwind, largest_bound));
  }
  if (!files.tests.empty() && specification.entry != "main") {
    throw Error(
        fmt::format("tests run main, so they do not go with the entry {}.\n"
                    "Leave out --tests or --entry.",
                    specification.entry));
  }
  parse_comparison(files.compare);
  return specification;
}

}  // namespace

VerificationProblem::VerificationProblem(const LooseFiles& files, const Request& request,
                                         RunControl& run_control,
                                         const std::optional<std::vector<FileChange>>& undo)
    : specification(checked_specification(files)),
      spacing(spacing_for(files.compare)),
      program(files, request, run_control),
      reference_name(undo ? fmt::format("{} at {}", specification.entry, request.base)
                          : specification.reference.string()),
      is_against_base(undo.has_value()) {
  if (undo && !specification.reference.empty())
    throw Error("the reference is given twice.\nKeep either --base or --reference.");
  if (undo) {
    program.pair_with(reference.emplace(files, request, run_control, *undo), request.base, true);
  } else if (!specification.reference.empty()) {
    program.pair_with(reference.emplace(program.files_of_reference(), request, run_control),
                      reference_name, false);
  }
}

bool VerificationCondition::is_bounded() const {
  return std::ranges::any_of(std::array{&reference, &original, &subject}, [](const auto* runs) {
    return *runs &&
           std::ranges::count((*runs)->execution().events, Hazard::bound, &Event::kind) > 0;
  });
}

VerificationCondition::VerificationCondition(VerificationProblem& problem, const Code* changed,
                                             unsigned unwind, std::size_t choices,
                                             const RunControl& run_control, bool is_brief)
    : symbols(graph, choices) {
  const auto run = [&](std::unique_ptr<Runs>& runs, const Code& code,
                       unsigned bound) -> const Runs& {
    runs = std::make_unique<Runs>(
        code,
        execute(code, {.bound = bound, .longest_word = unwind, .is_brief = is_brief}, graph,
                symbols, run_control),
        problem.specification.checks, graph);
    return *runs;
  };
  // The fix of a loop that stops one round early takes one round more.
  const Runs& own = changed != nullptr ? run(subject, *changed, unwind + 1)
                                       : run(subject, problem.program.code(), unwind);
  is_violated = own.fails();
  is_tidy = own.is_tidy();
  if (changed != nullptr && (!problem.reference || problem.program.has_assumptions())) {
    const Runs& before = run(original, problem.program.code(), unwind);
    domain = graph.negation(problem.reference ? before.meets(Hazard::assumption) : before.is_cut());
  }
  if (!problem.reference) return;

  const Runs& right = run(reference, problem.reference->code(), unwind);
  domain =
      graph.unless(domain, graph.either(right.is_troubled(), right.meets(Hazard::uninitialised)));
  difference = difference_between(own, right, problem.spacing, graph, symbols);
  is_violated =
      graph.both(domain, graph.either(is_violated, graph.unless(difference.exists, own.is_cut())));
  is_tidy = graph.both(is_tidy, right.is_tidy());
}

}  // namespace aprkit::detail::symbolic
