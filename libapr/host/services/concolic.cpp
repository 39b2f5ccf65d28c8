#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include <aprkit/concolic.hpp>
#include <aprkit/solver.hpp>

#include "host/context_state.hpp"
#include "source/terms/program_writer.hpp"
#include "symbolic/concolic/runner.hpp"

namespace aprkit {
namespace {

using detail::concolic::Path;

/// A repairer has to go on when its time is up, to submit what it has.
template <class Work>
auto unless_interrupted(Work work) -> decltype(work()) {
  try {
    return work();
  } catch (const detail::Interrupted&) {
    return {};
  }
}

void check_limits(const AngelicPlan& plan) {
  const auto is_usable = [](const AngelicPlan::Open& open) {
    const AngelicSite& opening = *open.opening;
    return opening.type <= Scalar::pointer && opening.state.size() < aprkit_most_operands &&
           std::ranges::all_of(
               opening.state,
               [&](Term entry) { return opening.terms->type(entry) <= Scalar::pointer; });
  };
  if (plan.openings.size() > AngelicPlan::most_openings ||
      plan.values.size() > AngelicPlan::most_values ||
      !std::ranges::all_of(plan.openings, is_usable))
    throw std::invalid_argument(
        "a plan has too many angelic sites, values or state, or a floating type");
}

}  // namespace

Phrase AngelicSite::call(std::string_view given) const {
  const auto scalar = static_cast<int>(type);
  return {fmt::format(
      "((aprkit_scalar_{0})aprkit_open({1},(aprkit_scalar_8)(aprkit_scalar_{0}){2}({3}){4}))",
      scalar, number, type == Scalar::boolean ? "!!" : "", given,
      detail::argument_list(terms->record()))};
}

Trace::Trace(std::unique_ptr<Path> path) : path_(std::move(path)) {}
Trace::Trace(Trace&& other) noexcept = default;
Trace& Trace::operator=(Trace&& other) noexcept = default;
Trace::~Trace() = default;

TestOutcome Trace::outcome() const { return path_->outcome; }
bool Trace::is_complete() const { return path_->is_complete; }
bool Trace::was_undefined() const { return path_->was_undefined; }
const std::vector<Trace::Evaluation>& Trace::evaluations() const { return path_->evaluations(); }
const std::vector<Trace::Branch>& Trace::branches() const { return path_->branches; }
std::size_t Trace::agreement() const { return path_->agreement; }
std::size_t Trace::evaluations_in_time() const { return path_->evaluations_in_time; }

std::optional<std::vector<std::int64_t>> Trace::turn(std::size_t branch) {
  return unless_interrupted([&] { return path_->turn(branch); });
}

std::optional<std::vector<std::int64_t>> Trace::fit() {
  return unless_interrupted([&] { return path_->fit(); });
}

std::optional<std::string> Trace::constraint(std::size_t most_terms) {
  return unless_interrupted([&] { return path_->constraint(most_terms); });
}

std::string Trace::value_symbol(std::size_t evaluation) { return fmt::format("s{}", evaluation); }

std::string Trace::state_symbol(std::size_t evaluation, std::size_t entry) {
  return value_symbol(Path::state_symbol(evaluation, entry));
}

class Concolic::Implementation : public detail::concolic::Runner {
public:
  using Runner::Runner;

  std::unique_ptr<Path> run_checked(const AngelicPlan& plan, Test test, bool takes_notes) {
    check_limits(plan);
    auto path = unless_interrupted([&] { return run(plan, test.record(), takes_notes); });
    return path ? std::move(path) : no_run();
  }
};

Concolic::Concolic(const Context& context)
    : implementation_(
          std::make_unique<Implementation>(detail::ContextState::of(context).session.prepared())) {}

Concolic::Concolic(Concolic&& other) noexcept = default;
Concolic& Concolic::operator=(Concolic&& other) noexcept = default;
Concolic::~Concolic() = default;

void Concolic::prepare(std::span<const Candidate> edits) { implementation_->prepare(edits); }

Trace Concolic::run(const AngelicPlan& plan, Test test) {
  return Trace(implementation_->run_checked(plan, test, true));
}

bool Concolic::passes(const AngelicPlan& plan, Test test) {
  implementation_->count_candidate(plan);
  const auto path = implementation_->run_checked(plan, test, false);
  return path->outcome == TestOutcome::passed && !path->was_undefined;
}

class Solver::Implementation : public detail::smt::Solver {
public:
  using Solver::Solver;
};

Solver::Solver(const Context& context)
    : implementation_(std::make_unique<Implementation>(
          detail::ContextState::of(context).session.run_control())) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

std::optional<std::string> Solver::converse(std::string_view commands,
                                            std::chrono::duration<double> limit) {
  return unless_interrupted([&] { return implementation_->converse(commands, limit); });
}

Solver::Solution Solver::solve(std::string_view problem, std::chrono::duration<double> limit) {
  const auto answer = unless_interrupted([&] { return implementation_->run(problem, limit); });
  if (!answer) return {};
  const auto& [status, text] = *answer;
  if (status == detail::smt::Status::unknown && !text.empty()) throw std::invalid_argument(text);
  Solution solution{static_cast<Solution::Status>(status)};
  std::istringstream parts(text);
  for (std::string name; std::getline(parts, name, '\0');)
    std::getline(parts, solution.values[name], '\0');
  return solution;
}

}  // namespace aprkit
