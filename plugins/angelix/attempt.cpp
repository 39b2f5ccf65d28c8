#include "attempt.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace aprkit::angelix {
namespace {

using Seconds = std::chrono::duration<double>;
using Status = Solver::Solution::Status;

/// Of the time that is left, so that slow runs at one place do not keep the search from the others.
constexpr double share_for_a_test = 0.015;

std::size_t count_option(const RepairContext& context, Limit limit) {
  return static_cast<std::size_t>(context.option<std::int64_t>(name_of(limit)));
}

double likelihood_of(const Sketch& sketch, const Picks& picks) {
  double likelihood = std::pow(0.1, sketch.size_of(picks));
  for (const PartId id : sketch.in_use(picks)) {
    const Part& part = sketch.parts[id];
    if (part.kind == Part::Kind::choice && part.prices[picks[id]].is_odd) likelihood *= 0.3;
    // Some constant fits almost any one test.
    if (part.kind == Part::Kind::unknown)
      likelihood /= std::clamp(
          std::abs(static_cast<double>(picks[id]) - static_cast<double>(part.number)), 1.0, 30.0);
  }
  return likelihood;
}

}  // namespace

Tools::Tools(const RepairContext& repair)
    : context(repair), concolic(repair), solver(repair), tests(repair.tests()) {
  std::ranges::stable_sort(tests, {},
                           [](Test test) { return std::pair(test.passes(), test.input().size()); });
}

bool Attempt::add_test(Test test) {
  if (!explored_.insert(test.index()).second) return false;
  const RepairContext& context = tools_.context;
  Tree tree =
      explore(tools_.concolic, group_, test,
              {count_option(context, Limit::runs), count_option(context, Limit::paths),
               count_option(context, Limit::evaluations), share_for_a_test * context.time_left()});
  tools_.limits.insert(tree.limits.begin(), tree.limits.end());
  if (tree.paths.empty()) {
    // A test that is only too long to follow can still judge candidates.
    is_hopeless_ = forest_.empty() || (!test.passes() && !tree.limits.contains(Limit::evaluations));
    return false;
  }
  forest_.push_back(std::move(tree));
  return true;
}

Attempt::Verdict Attempt::validate(const std::vector<Spelled>& expressions,
                                   const Candidate& edits) {
  std::vector<Test>& tests = tools_.tests;
  AngelicPlan plan = original_course(group_);
  bool is_only_terms = true;
  for (std::size_t i = 0; i < group_.size(); ++i) {
    plan.openings[i].otherwise = expressions[i].term;
    is_only_terms = is_only_terms && (expressions[i].term || !expressions[i].is_changed);
  }
  const auto failure = [&] {
    if (is_only_terms) {
      return std::ranges::find_if(tests, [&](Test test) {
        return std::ranges::any_of(
                   group_, [&](const Place* place) { return test.executes(place->statement); }) &&
               !tools_.concolic.passes(plan, test);
      });
    }
    const Evaluation result = tools_.context.evaluator().screen({&edits, 1}).front();
    if (result.status != Evaluation::Status::ran) return tests.begin();
    return std::ranges::find_if(tests, [&](Test test) {
      return !result.passes(test) && result.outcomes[test.index()] != TestOutcome::not_run;
    });
  }();
  if (failure == tests.end()) return {true};
  const Test test = *failure;
  if (test.passes()) std::rotate(std::ranges::find_if(tests, &Test::passes), failure, failure + 1);
  return {false, test};
}

/// Where no test needs the statement, the guard's condition is arbitrary, and hides a deletion.
Offer Attempt::without_idle_guard(Offer offer) const {
  if (group_.size() != 1 || group_.front()->kind != DefectClass::guard) return offer;
  Candidate removal{Edit::remove(group_.front()->statement)};
  if (tools_.context.evaluator().screen({&removal, 1}).front().passes_all())
    offer.edits = std::move(removal);
  return offer;
}

std::optional<Offer> Attempt::repair(Level level) {
  const RepairContext& context = tools_.context;
  std::vector<Sketch> sketches;
  for (Place* place : group_) {
    sketches.push_back(sketch_of(*place, level));
    if (sketches.back().in_use(sketches.back().unchanged()).empty()) return std::nullopt;
  }
  // A level may have nothing to add here.
  std::size_t parts = 0;
  for (const Sketch& sketch : sketches) parts += sketch.parts.size();
  if (std::exchange(parts_tried_, parts) == parts) return std::nullopt;
  if (forest_.empty() && !add_test(tools_.tests.front())) return std::nullopt;
  const auto deadline =
      context.time_left() - Seconds(context.option<double>(name_of(Limit::solver_time)));
  Seconds elsewhere(0);
  Synthesis synthesis(tools_.formulas, sketches, [&](const std::string& script) {
    return tools_.solver.solve(script, context.time_left() + elsewhere - deadline);
  });
  for (std::size_t round = count_option(context, Limit::rounds); round > 0; --round) {
    const auto [status, picks] = synthesis.next(forest_);
    if (status == Status::unknown && !context.should_stop())
      tools_.limits.insert(Limit::solver_time);
    if (status != Status::satisfiable) return std::nullopt;
    synthesis.exclude(picks);

    const Seconds before = context.time_left();
    std::vector<Spelled> expressions;
    std::vector<std::optional<Phrase>> phrases(group_.size());
    Offer offer{{}, 1};
    for (std::size_t i = 0; i < group_.size(); ++i) {
      expressions.push_back(spell(sketches[i], picks[i]));
      if (expressions[i].is_changed) phrases[i] = expressions[i].phrase;
      offer.likelihood *= likelihood_of(sketches[i], picks[i]);
    }
    offer.edits = edits_for(group_, phrases);
    const auto [passes, failure] = validate(expressions, offer.edits);
    if (passes) return without_idle_guard(std::move(offer));
    if (failure) add_test(*failure);
    if (is_hopeless_ || context.should_stop()) return std::nullopt;
    elsewhere += before - context.time_left();
  }
  tools_.limits.insert(Limit::rounds);
  return std::nullopt;
}

}  // namespace aprkit::angelix
