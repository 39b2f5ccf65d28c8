#include "symbolic/reach/path_conditions.hpp"

#include <algorithm>

#include <aprkit/nodes.hpp>

#include "symbolic/reach/values.hpp"

namespace aprkit::detail::symbolic {
namespace {

using smt::Term;

const NodeRecord* part_of(const NodeRecord& statement, Role role) {
  const auto found = std::ranges::find(statement.children, role, &NodeRecord::role);
  return found != statement.children.end() ? *found : nullptr;
}

/// The comparisons in a loop's condition that must all hold.
void add_bounds(Node condition, std::vector<const NodeRecord*>& bounds) {
  condition = without_parentheses(condition);
  if (is_logical(condition) && condition.name() == "&&") {
    for (const Node part : condition.children()) add_bounds(part, bounds);
  } else if (is_comparison(condition) && condition.name() != "==" && !has_side_effects(condition)) {
    bounds.push_back(&condition.record());
  }
}

class PathWalker {
public:
  PathWalker(const FunctionRecord& function, smt::TermGraph& graph)
      : graph_(graph), values_(function, graph) {
    AbstractState state;
    for (const NodeRecord& node : function.nodes) {
      // Parameters get their values at once, so that all paths share them.
      if (node.kind == NodeKind::reference && !node.symbols.empty() &&
          node.symbols.front()->kind == SymbolKind::parameter)
        values_.value_of(node, state);
    }
    walk(function.body(), state);
  }

  PathConditions result;

private:
  /// A loop or `switch` that is being walked.
  struct Target {
    const NodeRecord* statement;
    AbstractState at_break{smt::never};
    AbstractState at_continue{smt::never};
    /// For a `switch`: the state on entry, less the cases that have been taken.
    AbstractState untaken{smt::never};
  };

  /// Splits off the runs on which `condition` holds.
  AbstractState take(AbstractState& state, Term condition) {
    AbstractState taken = state;
    taken.guard = graph_.both(state.guard, condition);
    state.guard = graph_.unless(state.guard, condition);
    return taken;
  }

  void walk_part(const NodeRecord& statement, Role role, AbstractState& state) {
    if (const NodeRecord* part = part_of(statement, role)) walk(*part, state);
  }

  Term condition_of(const NodeRecord& statement, AbstractState& state) {
    const NodeRecord* condition = part_of(statement, Role::condition);
    return condition != nullptr ? values_.truth_of(*condition, state) : smt::always;
  }

  void walk_if(const NodeRecord& statement, AbstractState& state) {
    AbstractState taken = take(state, condition_of(statement, state));
    result.branches[&statement] = {taken.guard, state.guard};
    walk_part(statement, Role::body, taken);
    walk_part(statement, Role::else_branch, state);
    state = values_.join(taken, state);
  }

  /// `a < b` gives the guess `a <= b`, as that is how such a loop ends.
  std::vector<Term> guesses_at(const NodeRecord& loop, AbstractState& state) {
    std::vector<const NodeRecord*> bounds;
    if (const NodeRecord* condition = part_of(loop, Role::condition))
      add_bounds(Node(*condition), bounds);
    std::vector<Term> guesses;
    guesses.reserve(bounds.size());
    for (const NodeRecord* bound : bounds)
      guesses.push_back(values_.compare(bound->name.starts_with('>') ? ">=" : "<=",
                                        *bound->children[0], *bound->children[1], state));
    return guesses;
  }

  void walk_loop(const NodeRecord& loop, AbstractState& state) {
    walk_part(loop, Role::initializer, state);
    const std::vector<Term> on_entry = guesses_at(loop, state);
    const Term entry = state.guard;
    values_.forget_writes_of(loop, state);
    const std::size_t first_guess = result.guesses.size();
    const std::vector<Term> assumed = guesses_at(loop, state);
    for (std::size_t i = 0; i < assumed.size(); ++i) {
      const Term is_assumed = values_.any_bit();
      result.guesses.push_back({is_assumed, graph_.unless(entry, on_entry[i])});
      state.guard = graph_.unless(state.guard, graph_.unless(is_assumed, assumed[i]));
    }
    // A jump into the body comes round to the start of the loop.
    if (loop.has_side_entry) state = {values_.any_bit()};

    targets_.push_back({&loop});
    const bool tests_first = loop.kind != NodeKind::do_loop;
    AbstractState round = take(state, tests_first ? condition_of(loop, state) : smt::always);
    walk_part(loop, Role::body, round);
    round = values_.join(round, targets_.back().at_continue);
    walk_part(loop, Role::increment, round);
    if (!tests_first) {
      state = round;
      round = take(state, condition_of(loop, state));
    }
    const std::vector<Term> after_round = guesses_at(loop, round);
    for (std::size_t i = 0; i < after_round.size(); ++i) {
      Term& is_violated = result.guesses[first_guess + i].is_violated;
      is_violated = graph_.either(is_violated, graph_.unless(round.guard, after_round[i]));
    }
    state = values_.join(state, targets_.back().at_break);
    targets_.pop_back();
  }

  void walk_switch(const NodeRecord& statement, AbstractState& state) {
    walk_part(statement, Role::condition, state);
    targets_.push_back({.statement = &statement, .untaken = state});
    state.guard = smt::never;
    for (const NodeRecord* part : statement.children) {
      if (part->role != Role::condition) walk(*part, state);
    }
    const bool has_default = std::ranges::any_of(Node(statement).subtree(), [&](Node part) {
      auto outer = part.parent();
      while (outer && outer->kind() != NodeKind::switch_statement) outer = outer->parent();
      return part.kind() == NodeKind::case_label && part.children().size() == 1 &&
             outer == Node(statement);
    });
    state = values_.join(state, targets_.back().at_break);
    if (!has_default) state = values_.join(state, targets_.back().untaken);
    targets_.pop_back();
  }

  void walk_label(const NodeRecord& label, AbstractState& state) {
    if (label.kind == NodeKind::case_label && !targets_.empty() &&
        !is_loop(targets_.back().statement->kind)) {
      state = values_.join(state, take(targets_.back().untaken, values_.any_bit()));
    } else {
      const Term is_jumped_to = values_.any_bit();
      state = {graph_.either(state.guard, is_jumped_to)};
    }
    if (!label.children.empty()) walk(*label.children.back(), state);
  }

  void walk_jump(const NodeRecord& jump, AbstractState& state) {
    for (const NodeRecord* part : jump.children) values_.value_of(*part, state);
    const bool continues = jump.kind == NodeKind::continue_statement;
    const auto target = std::ranges::find_if(
        targets_.rbegin(), targets_.rend(),
        [&](const Target& each) { return !continues || is_loop(each.statement->kind); });
    if (target != targets_.rend() && (continues || jump.kind == NodeKind::break_statement)) {
      AbstractState& there = continues ? target->at_continue : target->at_break;
      there = values_.join(there, state);
    }
    state.guard = smt::never;
  }

  void walk(const NodeRecord& node, AbstractState& state) {
    if (!is_statement(node.kind)) {
      values_.value_of(node, state);
      return;
    }
    if (!node.has_side_entry) result.reaches[&node] = state.guard;
    if (is_loop(node.kind)) {
      walk_loop(node, state);
    } else if (is_label(node.kind)) {
      walk_label(node, state);
    } else if (is_jump(Node(node))) {
      walk_jump(node, state);
    } else if (node.kind == NodeKind::if_statement) {
      walk_if(node, state);
    } else if (node.kind == NodeKind::switch_statement) {
      walk_switch(node, state);
    } else if (node.kind == NodeKind::declaration) {
      values_.declare(node, state);
    } else {
      for (const NodeRecord* part : node.children) walk(*part, state);
    }
  }

  smt::TermGraph& graph_;
  AbstractValues values_;
  std::vector<Target> targets_;
};

}  // namespace

PathConditions path_conditions(const FunctionRecord& function, smt::TermGraph& graph) {
  return std::move(PathWalker(function, graph).result);
}

}  // namespace aprkit::detail::symbolic
