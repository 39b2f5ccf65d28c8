#include "mutants.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <z3++.h>

namespace aprkit::allrepair {

struct Mutants::Formula {
  z3::expr fresh() {
    return z3::to_expr(context, Z3_mk_fresh_const(context, "b", context.bool_sort()));
  }

  z3::context context;
  z3::solver solver{context, "QF_FD"};
  /// By point.
  z3::expr_vector is_changed{context};
  std::vector<z3::expr_vector> is_chosen;
  /// By size: assuming it sets the bound.
  std::map<std::size_t, z3::expr> bounds;
  unsigned timeout = 0;
};

Mutants::Mutants(std::span<const std::size_t> alternatives)
    : formula_(std::make_unique<Formula>()) {
  Formula& formula = *formula_;
  for (const std::size_t count : alternatives) {
    z3::expr_vector& chosen = formula.is_chosen.emplace_back(formula.context);
    for (std::size_t i = 0; i < count; ++i) {
      const z3::expr next = formula.fresh();
      for (const z3::expr earlier : chosen) formula.solver.add(!earlier || !next);
      chosen.push_back(next);
    }
    formula.is_changed.push_back(formula.fresh());
    formula.solver.add(formula.is_changed.back() == z3::mk_or(chosen));
  }
}

Mutants::~Mutants() = default;

std::optional<Mutant> Mutants::next(std::size_t size, std::optional<std::size_t> point,
                                    std::chrono::duration<double> limit) {
  Formula& formula = *formula_;
  z3::expr_vector assumptions(formula.context);
  if (size < formula.is_changed.size()) {
    if (!formula.bounds.contains(size)) {
      const z3::expr& bound = formula.bounds.emplace(size, formula.fresh()).first->second;
      formula.solver.add(z3::implies(bound, z3::atmost(formula.is_changed, size)));
    }
    assumptions.push_back(formula.bounds.at(size));
  }
  if (point) assumptions.push_back(formula.is_changed[static_cast<int>(*point)]);
  // Setting it is slow, so it is rounded up to a second.
  const auto timeout = 1000 * (1 + static_cast<unsigned>(std::clamp(limit.count(), 0.0, 1e6)));
  if (std::exchange(formula.timeout, timeout) != timeout) formula.solver.set("timeout", timeout);
  if (formula.solver.check(assumptions) != z3::sat) return std::nullopt;

  const z3::model model = formula.solver.get_model();
  const auto holds = [&](const z3::expr& variable) {
    Z3_ast value = Z3_model_get_const_interp(formula.context, model, variable.decl());
    return value != nullptr && Z3_get_bool_value(formula.context, value) == Z3_L_TRUE;
  };
  Mutant mutant(formula.is_chosen.size());
  for (std::size_t i = 0; i < mutant.size(); ++i) {
    std::size_t number = 0;
    for (const z3::expr chosen : formula.is_chosen[i]) {
      ++number;
      if (holds(chosen)) mutant[i] = number;
    }
  }
  return mutant;
}

void Mutants::block(const Mutant& mutant, std::span<const std::size_t> points) {
  Formula& formula = *formula_;
  z3::expr_vector differs(formula.context);
  for (const std::size_t point : points) {
    differs.push_back(mutant[point] == 0
                          ? formula.is_changed[static_cast<int>(point)]
                          : !formula.is_chosen[point][static_cast<int>(mutant[point]) - 1]);
  }
  formula.solver.add(z3::mk_or(differs));
}

}  // namespace aprkit::allrepair
