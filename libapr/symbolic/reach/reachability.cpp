#include "symbolic/reach/reachability.hpp"

#include <algorithm>

#include <aprkit/nodes.hpp>

#include "symbolic/reach/path_conditions.hpp"

namespace aprkit::detail::symbolic {
namespace {

using smt::Term;

bool is_modelled(const FunctionRecord& function) {
  return std::ranges::none_of(function.nodes, [](const NodeRecord& node) {
    const bool jumps_within_expression = (is_jump(Node(node)) || is_label(node.kind)) &&
                                         node.kind != NodeKind::return_statement && [&] {
                                           const NodeRecord* outer = node.parent;
                                           while (outer != nullptr && is_statement(outer->kind))
                                             outer = outer->parent;
                                           return outer != nullptr;
                                         }();
    return jumps_within_expression || node.configurations != node.function->body().configurations ||
           (node.kind == NodeKind::reference && !node.symbols.empty() &&
            node.symbols.front()->name.find("setjmp") != std::string::npos);
  });
}

class ReachabilityProver {
public:
  ReachabilityProver(const FunctionRecord& function, smt::Solver& solver, Seconds limit)
      : solver_(solver),
        end_(Clock::now() + std::chrono::duration_cast<Clock::duration>(limit)),
        paths_(path_conditions(function, graph_)) {}

  Reachability run(const FunctionRecord& function) {
    find_invariants();
    Reachability result;
    for (const NodeRecord& node : function.nodes) {
      const auto reached = paths_.reaches.find(&node);
      if (reached == paths_.reaches.end()) continue;
      const auto branches = paths_.branches.find(&node);
      if (is_impossible(reached->second)) {
        result.unreachable.insert(&node);
      } else if (branches != paths_.branches.end()) {
        if (is_impossible(branches->second.first)) result.constant_conditions[&node] = false;
        if (is_impossible(branches->second.second)) result.constant_conditions[&node] = true;
      }
    }
    return result;
  }

private:
  /// As in Houdini: guesses are dropped until those that are left prove each other.
  void find_invariants() {
    std::vector<InvariantGuess> left = paths_.guesses;
    do {
      assumptions_ = smt::always;
      for (const InvariantGuess& guess : left)
        assumptions_ = graph_.both(assumptions_, guess.is_assumed);
      known_.clear();
    } while (std::erase_if(left, [&](const InvariantGuess& guess) {
               return !is_impossible(guess.is_violated);
             }) > 0);
  }

  bool is_impossible(Term condition) {
    if (graph_.is_constant(condition)) return condition == smt::never;
    if (const auto found = known_.find(condition); found != known_.end()) return found->second;
    // A run that was found for one statement mostly reaches many.
    if (condition < witness_.size() && witness_[condition] != 0) return known_[condition] = false;
    const Seconds time = end_ - Clock::now();
    if (time <= Seconds(0)) return false;
    const smt::Solution solution =
        solver_.solve(graph_.formula(graph_.both(assumptions_, condition)), time);
    if (solution.exists()) smt::evaluate(graph_.nodes(), solution.model, witness_);
    if (!solution.exists() || witness_[assumptions_] == 0) witness_.clear();
    return known_[condition] = solution.is_impossible();
  }

  smt::Solver& solver_;
  Clock::time_point end_;
  smt::TermGraph graph_;
  PathConditions paths_;
  Term assumptions_ = smt::always;
  std::map<Term, bool> known_;
  std::vector<smt::Bits> witness_;
};

}  // namespace

Reachability reachability_of(const FunctionRecord& function, smt::Solver& solver, Seconds limit) {
  if (!is_modelled(function)) return {};
  try {
    return ReachabilityProver(function, solver, limit).run(function);
  } catch (const smt::TooLarge&) {
    return {};
  }
}

}  // namespace aprkit::detail::symbolic
