#include "symbolic/concolic/path.hpp"

#include <algorithm>
#include <set>

#include "symbolic/concolic/alignment.hpp"

namespace aprkit::detail::concolic {
namespace {

using smt::Bits;
using smt::Op;

constexpr Seconds solver_time{0.5};
/// A larger formula would not be solved in that time.
constexpr std::size_t most_solved_terms = 5000;

/// Values of one symbol that often satisfy a formula: those beside its own, and beside the
/// constants of `goal`. Trying them costs less than asking the solver, and they are less wild.
std::optional<smt::Model> guess(const smt::Formula& formula, const smt::Formula& goal,
                                std::size_t symbol, smt::Model model) {
  std::vector<Bits> anchors{model[symbol], 0};
  for (const smt::Node& node : goal) {
    if (node.op == Op::constant && anchors.size() < 12) anchors.push_back(node.value);
  }
  std::vector<Bits> values;
  for (const Bits anchor : anchors) {
    for (const int step : {0, 1, -1, 2, -2}) {
      model[symbol] = anchor + step;
      smt::evaluate(formula, model, values);
      if (values.back() != 0) return model;
    }
  }
  return std::nullopt;
}

}  // namespace

Path::Path(Recording recording, std::vector<Scalar> opening_types, smt::Solver& solver)
    : evaluations_in_time(recording.evaluations.size()),
      recording_(std::move(recording)),
      opening_types_(std::move(opening_types)),
      solver_(solver) {
  for (std::size_t i = 0; i < recording_.conditions.size(); ++i) {
    if (!recording_.conditions[i].is_branch) continue;
    branches.push_back({recording_.conditions[i].after});
    conditions_.push_back(i);
  }
}

void Path::expect_output(std::string_view actual, std::string_view expected) {
  smt::TermGraph& graph = recording_.graph;
  std::vector<PrintedValue> printed;
  for (auto& [term, letter, least_offset] : recording_.prints) {
    if (letter == 'c') term = graph.resize(term, 8);
    const Bits bits = recording_.value(term);
    const std::string number =
        letter == 'd'
            ? std::to_string(static_cast<std::int64_t>(smt::as_signed(bits, graph.width(term))))
            : std::to_string(static_cast<std::uint64_t>(bits));
    printed.push_back({letter == 'c' ? std::string(1, static_cast<char>(bits)) : number,
                       letter == 'c', least_offset});
  }
  const Alignment alignment = align(actual, printed, expected);
  for (std::size_t i = 0; i < printed.size(); ++i) {
    const smt::Term term = recording_.prints[i].term;
    const auto& wanted = alignment.wanted[i];
    // A run that passes has printed the right values, wherever they seem to stand.
    const Bits value =
        wanted && outcome != TestOutcome::passed ? Bits(*wanted) : recording_.value(term);
    goal_ = graph.both(goal_, graph.equals(term, value & smt::all_ones(graph.width(term))));
  }
  agreement = alignment.agreement;
  // What a crash or a hang leaves in the stream's buffer is lost.
  const bool is_cut_off = outcome > TestOutcome::failed && alignment.mismatch >= actual.size();
  if (!alignment.mismatch || is_cut_off || outcome == TestOutcome::passed) return;
  can_fit_ = false;
  evaluations_in_time =
      std::ranges::find_if(recording_.offsets,
                           [&](std::size_t offset) { return offset > alignment.mismatch; }) -
      recording_.offsets.begin();
}

void Path::expect_exit(std::optional<int> status) {
  if (!recording_.exit_status) return;
  smt::TermGraph& graph = recording_.graph;
  const smt::Term code = graph.resize(*recording_.exit_status, 8);
  const bool keeps_own = !status || outcome == TestOutcome::passed;
  goal_ =
      graph.both(goal_, graph.equals(code, keeps_own ? recording_.value(code) : *status & 0xFF));
}

smt::Term Path::path_up_to(std::size_t count) {
  smt::Term path = smt::always;
  for (std::size_t i = 0; i < count; ++i)
    path = recording_.graph.both(path, recording_.conditions[i].term);
  return path;
}

std::optional<std::vector<std::int64_t>> Path::solve(smt::Term goal, smt::Term path,
                                                     std::size_t count) {
  smt::TermGraph& graph = recording_.graph;
  const smt::Formula wish = graph.formula(goal);
  std::set<std::size_t> open;
  for (const smt::Node& node : wish) {
    if (node.op == Op::symbol) open.insert(node.symbol());
  }
  if (open.empty() || count > AngelicPlan::most_values) return std::nullopt;
  const smt::Formula formula = smt::specialise(
      graph.formula(graph.both(path, goal)), [&](const smt::Node& symbol, smt::TermGraph& into) {
        return open.contains(symbol.symbol())
                   ? std::nullopt
                   : std::optional(into.constant(
                         recording_.model[symbol.symbol()] & smt::all_ones(symbol.width),
                         symbol.width));
      });
  if (formula.size() > most_solved_terms) return std::nullopt;
  std::optional<smt::Model> model = guess(formula, wish, *open.rbegin(), recording_.model);
  if (!model) {
    smt::Solution solution = solver_.solve(formula, solver_time);
    if (!solution.exists()) return std::nullopt;
    model = std::move(solution.model);
    model->resize(recording_.model.size());
  }
  std::vector<std::int64_t> values;
  for (std::size_t i = 0; i < count; ++i) {
    const Trace::Evaluation& own = recording_.evaluations[i];
    values.push_back(open.contains(i) ? extended((*model)[i], opening_types_[own.opening])
                                      : own.value);
  }
  return values;
}

std::optional<std::vector<std::int64_t>> Path::turn(std::size_t branch) {
  const std::size_t index = conditions_.at(branch);
  const Recording::Condition condition = recording_.conditions[index];
  return solve(recording_.graph.negation(condition.term), path_up_to(index), condition.after);
}

std::optional<std::vector<std::int64_t>> Path::fit() {
  if (!can_fit_ || !is_complete || outcome != TestOutcome::failed || recording_.value(goal_) != 0)
    return std::nullopt;
  return solve(goal_, path_up_to(recording_.conditions.size()), recording_.evaluations.size());
}

std::size_t Path::state_symbol(std::size_t evaluation, std::size_t entry) {
  return aprkit_most_events + (evaluation * aprkit_most_operands) + entry;
}

std::optional<std::string> Path::constraint(std::size_t most_terms) {
  if (!has_terms || !is_complete) return std::nullopt;
  smt::TermGraph& graph = recording_.graph;
  smt::Term all = graph.both(path_up_to(recording_.conditions.size()), goal_);
  for (const auto& [evaluation, position, term] : recording_.entries) {
    const smt::Term name = graph.symbol(state_symbol(evaluation, position), graph.width(term));
    all = graph.both(all, graph.apply(Op::equal, name, term));
  }
  const smt::Formula formula = graph.formula(all);
  if (formula.size() > most_terms) return std::nullopt;
  return solver_.to_smtlib(formula);
}

}  // namespace aprkit::detail::concolic
