#include "symbolic/verify/verification_condition.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "subject/tests/comparison.hpp"
#include "symbolic/verify/changed_places.hpp"
#include "symbolic/verify/premises.hpp"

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
                                         const std::optional<Versions>& versions, bool allows_heap)
    : specification(checked_specification(files)),
      spacing(spacing_for(files.compare)),
      program(files, request, run_control, versions ? versions->newer : std::vector<FileChange>(),
              allows_heap),
      reference_name(versions ? versions->name : specification.reference.string()),
      is_against_base(versions.has_value()) {
  if (versions && !specification.reference.empty())
    throw Error("the reference is given twice.\nKeep either --base or --reference.");
  if (versions) {
    reference.emplace(files, request, run_control, versions->older, allows_heap);
  } else if (!specification.reference.empty()) {
    reference.emplace(program.files_of_reference(), request, run_control, std::vector<FileChange>(),
                      allows_heap);
  }
  if (allows_heap && take_heap()) return;
  if (reference) program.pair_with(*reference, reference_name, is_against_base);
}

bool VerificationProblem::take_heap() {
  const EntrySignature& signature = program.signature();
  const bool is_needed = is_against_base || !signature.obstacle.empty() ||
                         (reference && !signature.result_obstacle.empty());
  if (!is_needed || specification.entry == "main" ||
      (reference && !program.types().has_signature_of(reference->types())))
    return false;
  ObjectTypes& types = heap_types.emplace(program.types());
  if (!is_against_base) types.globals.clear();
  if (reference) {
    types.join(reference->types());
    reference->take_heap(types);
  }
  program.take_heap(types);
  types.note_casts_in(functions_reached(specification.entry, program.code().outline));
  if (reference)
    types.note_casts_in(functions_reached(specification.entry, reference->code().outline));
  return true;
}

bool VerificationCondition::is_bounded() const {
  return std::ranges::any_of(std::array{&reference, &original, &subject}, [](const auto* runs) {
    return *runs &&
           std::ranges::count((*runs)->execution().events, Hazard::bound, &Event::kind) > 0;
  });
}

std::string VerificationCondition::first_event(const Runs::Filter& filter,
                                               const std::vector<Bits>& values) const {
  for (const auto* runs : {&reference, &subject, &original}) {
    if (const Event* event = *runs ? (*runs)->first(filter, values) : nullptr)
      return (*runs)->describe(*event);
  }
  return "";
}

VerificationCondition::VerificationCondition(VerificationProblem& problem, const Code* changed,
                                             unsigned unwind, std::size_t choices,
                                             const RunControl& run_control, Reach reach)
    : symbols(graph, choices) {
  if (problem.heap_types) {
    const std::size_t globals =
        std::max(problem.program.code().globals.size(),
                 problem.reference ? problem.reference->code().globals.size() : 0);
    heap = std::make_unique<InputHeap>(
        HeapShape{&*problem.heap_types, static_cast<ObjectId>(globals + 1),
                  problem.specification.unwind, reach.heap_depth, problem.is_against_base},
        graph, symbols);
  }
  const auto run = [&](std::unique_ptr<Runs>& runs, const Code& code,
                       unsigned bound) -> const Runs& {
    ExecutionPlan plan{.bound = bound,
                       .longest_word = unwind,
                       .is_brief = reach.is_brief,
                       .deepest_call = reach.deepest_call,
                       .inputs = heap.get()};
    if (problem.is_against_base)
      plan.watched = changed_places(code, problem.specification.entry, problem.reference->undo(),
                                    &runs == &reference ? &FileChange::after : &FileChange::before);
    runs = std::make_unique<Runs>(code, execute(code, plan, graph, symbols, run_control),
                                  problem.specification.checks, graph);
    return *runs;
  };
  // The fix of a loop that stops one round early takes one round more.
  const Runs& own = changed != nullptr ? run(subject, *changed, unwind + 1)
                                       : run(subject, problem.program.code(),
                                             unwind + (reach.has_spare_round ? 1 : 0));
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
  if (heap) compare_heaps(problem);
  is_violated =
      graph.both(graph.both(domain, is_definite),
                 graph.either(is_violated, graph.unless(difference.exists, own.is_cut())));
  is_tidy = graph.unless(graph.both(is_tidy, right.is_tidy()), effects.has_unset);
}

void VerificationCondition::compare_heaps(const VerificationProblem& problem) {
  effects = compare_effects(*subject, *reference, problem.is_against_base, *heap, graph, symbols);
  for (const Term differs : effects.shown) {
    difference.exists = graph.either(difference.exists, differs);
    difference.witnesses.push_back(differs);
  }
  is_ill_formed = graph.either(reference->fails(), reference->meets_event([](const Event& event) {
    return event.cause == order_of_two_objects;
  }));
  domain = graph.unless(domain, is_ill_formed);
  is_definite = graph.negation(
      graph.either(subject->meets(Hazard::undefined), reference->meets(Hazard::undefined)));
}

}  // namespace aprkit::detail::symbolic
