#include "explorer.hpp"

#include <algorithm>
#include <deque>
#include <queue>
#include <set>
#include <tuple>
#include <utility>

#include "spelling.hpp"

namespace aprkit::angelix {
namespace {

using Clock = std::chrono::steady_clock;
using Values = std::vector<std::int64_t>;

/// A constraint costs the synthesis far more than values do, so only a few small ones are kept.
constexpr std::size_t most_constraints = 4;
constexpr std::size_t most_constrained_evaluations = 24;
constexpr std::size_t most_constraint_terms = 800;
/// So many runs are made however slow they are.
constexpr std::size_t least_runs = 6;

/// Expressions that take the run elsewhere at every evaluation, which single changes seldom do.
std::vector<Term> seeds_for(Place& place) {
  Terms& terms = place.terms;
  std::vector<std::optional<Term>> seeds;
  const Sketch sketch = sketch_of(place, Level::variables);
  for (const Picks& picks : sketch.neighbours()) seeds.push_back(spell(sketch, picks).term);
  const std::optional<Term> own = place.original.back().term;
  if (own && !place.is_condition() && place.opening.type != Scalar::pointer) {
    seeds.insert(seeds.begin(), {terms.binary(*own, "+", terms.integer(1)),
                                 terms.binary(*own, "-", terms.integer(1))});
  }
  seeds.insert(seeds.begin(), terms.integer(0));
  if (place.is_condition() && place.kind != DefectClass::guard)
    seeds.insert(seeds.begin(), terms.integer(1));
  std::vector<Term> found;
  for (const auto& seed : seeds) {
    if (seed) found.push_back(*seed);
  }
  return found;
}

class Explorer {
public:
  Explorer(Concolic& concolic, const Group& group, Test test, Bounds bounds)
      : concolic_(concolic), group_(group), test_(test), bounds_(bounds), tree_{test.name()} {}

  Tree run() {
    AngelicPlan plan = original_course(group_);
    plan.most_evaluations = bounds_.evaluations;
    if (!visit(plan, 0)) return tree_;
    // The first run may have had to wait for a build.
    start_ = Clock::now();
    if (!test_.expected_output()) satisfy_checks();
    std::vector<std::vector<Term>> seeds;
    for (Place* place : group_) seeds.push_back(seeds_for(*place));
    const std::size_t most_seeds = bounds_.runs / 2 / group_.size();
    for (std::size_t rank = 0; rank < most_seeds; ++rank) {
      for (std::size_t i = 0; i < group_.size() && may_go_on(); ++i) {
        if (rank >= seeds[i].size()) continue;
        AngelicPlan seeded = plan;
        seeded.openings[i].otherwise = seeds[i][rank];
        visit(std::move(seeded), 1);
      }
    }
    while (!moves_.empty() && may_go_on()) {
      const Move move = moves_.top();
      moves_.pop();
      make(move);
    }
    return tree_;
  }

private:
  struct Visit {
    AngelicPlan plan;
    Trace trace;
    std::size_t depth;
  };

  /// Another way on from a run: the other side of a branch, or another value for an evaluation.
  struct Move {
    std::size_t visit;
    std::size_t position;
    std::optional<std::int64_t> value;
    /// The greatest goes first.
    std::tuple<std::size_t, std::ptrdiff_t, std::ptrdiff_t> priority = {};

    bool operator<(const Move& other) const { return priority < other.priority; }
  };

  bool may_go_on() {
    if (tree_.paths.size() >= bounds_.paths) tree_.limits.insert(Limit::paths);
    const bool is_spent =
        runs_ >= bounds_.runs || (runs_ >= least_runs && Clock::now() - start_ > bounds_.time);
    if (is_spent) tree_.limits.insert(Limit::runs);
    return !is_stopped_ && !is_spent && tree_.paths.size() < bounds_.paths;
  }

  /// A test that stops at a check that fails has that check as its last branch. Turning it may lead
  /// to a later check that fails, and so on.
  void satisfy_checks() {
    while (!test_.passes() && tree_.paths.empty() && may_go_on() &&
           !visits_.back().trace.branches().empty()) {
      const std::size_t count = visits_.size();
      make({count - 1, visits_.back().trace.branches().size() - 1, {}});
      if (visits_.size() == count) return;
    }
  }

  static Values values_of(const Trace& trace, std::size_t count) {
    Values values(count);
    for (std::size_t i = 0; i < count; ++i) values[i] = trace.evaluations()[i].value;
    return values;
  }

  /// False if the run did not take place.
  bool visit(AngelicPlan plan, std::size_t depth) {
    ++runs_;
    Trace trace = concolic_.run(plan, test_);
    is_stopped_ = trace.outcome() == TestOutcome::not_run;
    if (is_stopped_) return false;
    if (!seen_.insert(values_of(trace, trace.evaluations().size())).second) return true;
    if (!trace.is_complete() || trace.evaluations().size() >= bounds_.evaluations)
      tree_.limits.insert(Limit::evaluations);
    if (trace.outcome() == TestOutcome::passed) {
      keep(trace);
    } else if (auto values = trace.fit()) {
      AngelicPlan fitted = plan;
      fitted.values = std::move(*values);
      ++runs_;
      if (Trace again = concolic_.run(fitted, test_); again.outcome() == TestOutcome::passed)
        keep(again);
    }
    visits_.push_back({std::move(plan), std::move(trace), depth});
    plan_moves(visits_.size() - 1);
    return true;
  }

  void keep(Trace& trace) {
    if (!trace.is_complete() || !kept_.insert(values_of(trace, trace.evaluations().size())).second)
      return;
    AngelicPath path{trace.evaluations()};
    if (path.evaluations.size() <= most_constrained_evaluations &&
        constraints_.size() < most_constraints)
      path.constraint = trace.constraint(most_constraint_terms);
    if (path.constraint && !constraints_.insert(*path.constraint).second) path.constraint.reset();
    tree_.paths.push_back(std::move(path));
  }

  /// Those of a truth value or a pointer; integers change by their branches.
  [[nodiscard]] std::set<std::int64_t> other_values(const Trace::Evaluation& evaluation) const {
    const Place& place = *group_[evaluation.opening];
    std::set<std::int64_t> values;
    if (place.is_condition()) values = {0, 1};
    if (place.opening.type == Scalar::pointer) {
      values.insert(0);
      for (std::size_t i = 0; i < place.atoms; ++i) {
        if (place.type_names[i] == place.expression.type().name())
          values.insert(evaluation.state[i].value_or(0));
      }
    }
    values.erase(evaluation.value);
    return values;
  }

  void plan_moves(std::size_t index) {
    const auto& [plan, trace, depth] = visits_[index];
    // What comes before the last change was tried from an earlier run.
    const std::size_t first = plan.values.size();
    const std::size_t end = std::min(trace.evaluations_in_time(), AngelicPlan::most_values);
    std::vector<Move> own;
    for (std::size_t i = first; i < end; ++i) {
      for (const std::int64_t value : other_values(trace.evaluations()[i]))
        own.push_back({index, i, value});
    }
    for (std::size_t i = 0; i < trace.branches().size(); ++i) {
      if (const std::size_t after = trace.branches()[i].after; after >= first && after <= end)
        own.push_back({index, i, {}});
    }
    // Mistakes are mostly in the first round of a loop, or in the last.
    for (std::ptrdiff_t i = 0; i < std::ssize(own); ++i) {
      const std::ptrdiff_t rank = std::min(i + 1, std::ssize(own) - 1 - i);
      own[i].priority = {trace.agreement(), -static_cast<std::ptrdiff_t>(depth), -rank};
      if (std::cmp_less(rank, bounds_.runs)) moves_.push(own[i]);
    }
  }

  void make(const Move& move) {
    Visit& from = visits_[move.visit];
    std::optional<Values> values =
        move.value ? values_of(from.trace, move.position) : from.trace.turn(move.position);
    if (!move.value) ++runs_;
    if (!values) return;
    if (move.value) values->push_back(*move.value);
    AngelicPlan plan = from.plan;
    plan.values = std::move(*values);
    visit(std::move(plan), from.depth + 1);
  }

  Concolic& concolic_;
  const Group& group_;
  Test test_;
  Bounds bounds_;
  Tree tree_;
  std::size_t runs_ = 0;
  Clock::time_point start_;
  bool is_stopped_ = false;
  std::deque<Visit> visits_;
  std::priority_queue<Move> moves_;
  std::set<Values> seen_;
  std::set<Values> kept_;
  std::set<std::string> constraints_;
};

}  // namespace

AngelicPlan original_course(const Group& group) {
  AngelicPlan plan{opened(group), {}};
  for (const Place* place : group)
    plan.openings.push_back({&place->opening, place->original.back().term});
  return plan;
}

Tree explore(Concolic& concolic, const Group& group, Test test, Bounds bounds) {
  return Explorer(concolic, group, test, bounds).run();
}

}  // namespace aprkit::angelix
