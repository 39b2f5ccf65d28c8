#include "symbolic/verify/variant_checker.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"
#include "symbolic/smt/slice.hpp"
#include "symbolic/verify/variants.hpp"

namespace aprkit::detail::symbolic {
namespace {

using Outcome = Encoding::Check::Outcome;

Code lowered_with_warning(const HarnessedProgram& program, const Variants& variants,
                          RunControl& run_control) {
  WovenCode woven = lower_variants(program, variants.weaves, run_control);
  if (woven.left_out > 0)
    run_control.log(LogLevel::info,
                    fmt::format("left {} as written, where C allows no choice at run time",
                                counted(woven.left_out, "place")));
  return std::move(woven.code);
}

}  // namespace

VariantChecker::VariantChecker(VerificationProblem& problem, const Variants& variants,
                               RunControl& run_control)
    : run_control_(run_control),
      choices_(variants.choices),
      code_(lowered_with_warning(problem.program, variants, run_control)),
      solver_(run_control) {
  try {
    encode(problem);
  } catch (const smt::TooLarge& excess) {
    obstacle_ = excess.what();
  }
}

Seconds VariantChecker::query_limit() const {
  return std::max(run_control_.budget() / 8, Seconds(1));
}

void VariantChecker::encode(VerificationProblem& problem) {
  condition_ = std::make_unique<VerificationCondition>(
      problem, &code_, problem.specification.unwind, choices_, run_control_);
  smt::TermGraph& graph = condition_->graph;
  const Runs& runs = *condition_->subject;
  ModelFinder& finder = finder_.emplace(graph, condition_->symbols, solver_);
  if (!finder.find(graph.formula(condition_->domain), query_limit()).exists()) {
    obstacle_ = "no run is known to finish within the bound";
    return;
  }
  const Term is_wrong = graph.both(condition_->domain,
                                   graph.either(runs.is_troubled(), condition_->difference.exists));
  is_wrong_ =
      graph.formula(condition_->reference ? is_wrong : graph.either(is_wrong, runs.fails()));
  run_control_.log(LogLevel::detail, fmt::format("the variants take {} terms", is_wrong_.size()));

  const smt::Solution lost =
      finder.find(graph.formula(graph.both(condition_->domain, runs.meets(Hazard::unsupported))),
                  query_limit() / 4);
  if (!lost.exists()) return;
  smt::evaluate(graph.nodes(), lost.model, values_);
  obstacle_ =
      "the engine cannot follow " +
      runs.describe(*runs.first([](Hazard kind) { return kind == Hazard::unsupported; }, values_));
}

bool VariantChecker::fails_on(smt::Model& input, std::span<const std::int64_t> choices) {
  input.resize(condition_->symbols.count());
  std::ranges::copy(choices, input.begin());
  smt::evaluate(is_wrong_, input, values_);
  return values_.back() != 0;
}

smt::Solution VariantChecker::find_counterexample(std::span<const std::int64_t> choices) {
  const smt::Formula own =
      smt::specialise(is_wrong_, [&](const smt::Node& symbol, smt::TermGraph& graph) {
        return symbol.symbol() < choices_
                   ? std::optional(graph.constant(choices[symbol.symbol()], 64))
                   : std::nullopt;
      });
  return finder_ ? finder_->find(own, query_limit()) : smt::Solution();
}

Encoding::Check VariantChecker::check_fixed(const std::vector<std::int64_t>& choices) {
  run_control_.check();
  const auto known = std::ranges::find_if(
      counterexamples_, [&](smt::Model& input) { return fails_on(input, choices); });
  if (known != counterexamples_.end()) {
    std::rotate(counterexamples_.begin(), known, known + 1);
  } else {
    smt::Solution found = find_counterexample(choices);
    if (found.is_impossible()) return {Outcome::right, choices};
    if (!found.exists() || !fails_on(found.model, choices)) return {};
    counterexamples_.push_front(std::move(found.model));
  }
  return {Outcome::wrong, {}, smt::slice_of(is_wrong_, values_, choices_)};
}

/// Values of so many bits for the open choices, with which the latest counterexamples are none.
smt::Solution VariantChecker::fit(Choices choices, unsigned bits, std::size_t latest) {
  smt::TermGraph graph;
  Term fits = smt::always;
  for (std::size_t i = 0; i < std::min(latest, counterexamples_.size()) && fits != smt::never;
       ++i) {
    fits = graph.unless(fits, graph.import(is_wrong_, [&](const smt::Node& symbol) {
      const std::size_t number = symbol.symbol();
      if (number >= choices_) return graph.constant(counterexamples_[i][number], symbol.width);
      const auto& choice = choices[number];
      return choice ? graph.constant(*choice, 64)
                    : graph.resize(graph.symbol(number, bits), 64, true);
    }));
  }
  return solver_.solve(graph.formula(fits), query_limit());
}

/// Takes turns between values that fit the counterexamples, and a counterexample to those values.
Encoding::Check VariantChecker::solve_for(Choices choices, unsigned bits) {
  constexpr std::size_t most_turns = 64;
  std::vector<std::int64_t> values(choices.size());
  const auto is_open = [&](std::size_t number) { return !choices[number]; };
  smt::Model model(choices.size());
  for (std::size_t turn = 1; turn <= most_turns; ++turn) {
    model.resize(choices.size());
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = choices[i].value_or(static_cast<std::int64_t>(smt::as_signed(model[i], bits)));
    Encoding::Check result = check_fixed(values);
    if (result.outcome != Outcome::wrong || std::ranges::none_of(result.slice, is_open))
      return result;
    smt::Solution fitting = fit(choices, bits, turn);
    if (fitting.is_impossible()) {
      result.slice.resize(choices_);
      std::iota(result.slice.begin(), result.slice.end(), 0);
      return result;
    }
    if (!fitting.exists()) break;
    model = std::move(fitting.model);
  }
  return {};
}

Encoding::Check VariantChecker::check(Choices choices) {
  if (choices.size() != choices_)
    throw std::invalid_argument("a variant needs one value for each choice");
  if (is_wrong_.empty()) return {};
  ++run_control_.candidates;
  run_control_.tick();
  Encoding::Check result = solve_for(choices, 64);
  if (result.outcome != Outcome::right ||
      std::ranges::count(choices, std::optional<std::int64_t>()) == 0)
    return result;
  // Where many values do, a small one is likelier to be what was meant.
  for (const unsigned bits : {2U, 4U, 8U, 16U}) {
    if (Encoding::Check small = solve_for(choices, bits); small.outcome == Outcome::right)
      return small;
  }
  return result;
}

std::vector<std::size_t> slice_of_run(const HarnessedProgram& program, const Variants& variants,
                                      const GivenInput& input, std::string_view expected,
                                      RunControl& run_control) {
  const Code code = lowered_with_warning(program, variants, run_control);
  smt::TermGraph graph;
  Symbols symbols(graph, variants.choices, input);
  const FaultChecks checks = program.files().specification.value_or(Specification()).checks;
  const Runs runs(code, execute(code, {}, graph, symbols, run_control), checks, graph);
  Term fails = smt::never;
  Term is_followed = smt::always;
  for (const Event& event : runs.execution().events) {
    if (runs.is_failure(event.kind) && graph.usual(event.guard) != 0) {
      fails = graph.both(is_followed, event.guard);
      break;
    }
    if (runs.is_cut(event.kind) && graph.usual(event.guard) != 0)
      throw Error("the engine cannot follow " + runs.describe(event) + ".");
    if (event.kind == Hazard::exit && graph.usual(event.guard) != 0) break;
    if (event.kind == Hazard::exit || event.kind == Hazard::unsupported)
      is_followed = graph.unless(is_followed, event.guard);
  }
  if (fails == smt::never)
    fails = graph.both(is_followed, repeats_wrong_output(runs, expected, graph));
  const smt::Formula formula = graph.formula(fails);
  std::vector<Bits> values;
  smt::evaluate(formula, {}, values);
  return smt::slice_of(formula, values, variants.choices);
}

}  // namespace aprkit::detail::symbolic
