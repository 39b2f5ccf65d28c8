// Polynomial equalities among a point's own numbers, and linear ones that involve derived numbers.

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

#include "ideal.hpp"
#include "inference.hpp"
#include "null_space.hpp"

namespace aprkit::invariants {
namespace {

constexpr std::size_t most_monomials = 200;
/// Half as many again as the monomials.
constexpr std::size_t most_points = 300;

using Indices = std::vector<std::size_t>;

/// Up to `most` rows that differ in the variables, from all over the table.
Indices distinct_rows(const Table& table, const Indices& variables, std::size_t most) {
  Indices rows(table.rows());
  std::iota(rows.begin(), rows.end(), 0);
  std::shuffle(rows.begin(), rows.end(), std::mt19937(rows.size()));
  std::set<std::vector<Number>> seen;
  std::erase_if(rows, [&](std::size_t row) {
    if (seen.size() == most || !table.has_all(variables, row)) return true;
    std::vector<Number> values;
    values.reserve(variables.size());
    for (const std::size_t index : variables) values.push_back(table.columns[index][row].number);
    return !seen.insert(std::move(values)).second;
  });
  return rows;
}

Points points_at(const Table& table, const Indices& variables, const Indices& rows) {
  Points points;
  for (const std::size_t index : variables) {
    for (const std::size_t row : rows)
      points[static_cast<Unknown>(index)].push_back(table.columns[index][row].number);
  }
  return points;
}

/// Chance gives long polynomials with large coefficients.
bool is_tidy(const Polynomial& zero) {
  constexpr std::size_t most_terms = 12;
  constexpr int largest_coefficient = 100;
  return zero.terms().size() <= 3 || (zero.terms().size() <= most_terms &&
                                      std::ranges::all_of(zero.terms(), [](const auto& term) {
                                        return abs(term.second) <= largest_coefficient;
                                      }));
}

bool has_common_factor(const Polynomial& zero) {
  return std::ranges::any_of(zero.leading(), [&](Unknown factor) {
    return std::ranges::all_of(
        zero.terms(), [&](const auto& term) { return std::ranges::count(term.first, factor) > 0; });
  });
}

Invariant equation_of(const Polynomial& zero) {
  return {Family::equation, "", zero.unknowns(), {is_zero(zero)}};
}

/// A line needs four points and a plane five, as in Daikon. Curves fit far more often by chance, as
/// do variables that never meet.
bool has_enough_points(const Inference& inference, const Polynomial& zero) {
  const Indices variables = zero.unknowns();
  const bool do_meet = std::ranges::all_of(
      variables, [&](std::size_t index) { return inference.are_comparable(variables[0], index); });
  const std::size_t needed = zero.degree() > 1 ? 3 * (zero.terms().size() + zero.degree())
                                               : variables.size() + (do_meet ? 2 : 5);
  return distinct_rows(inference.table(), variables, needed).size() == needed;
}

/// Solves on a sample of the rows, and adds each row that refutes a solution.
std::vector<Polynomial> solve(Inference& inference, const Indices& variables, std::size_t degree) {
  const Table& table = inference.table();
  Indices rows = distinct_rows(table, variables, most_points);
  std::vector<Polynomial> found;
  for (std::size_t round = 0, solved = 0; round < 6 && solved < rows.size(); ++round) {
    solved = rows.size();
    found = vanishing_polynomials(points_at(table, variables, rows), degree, most_monomials);
    inference.count_candidates(found.size());
    std::erase_if(found, [&](const Polynomial& zero) {
      if (!is_tidy(zero)) return true;
      const auto row = equation_of(zero).find_violation(table);
      if (row && table.has_all(variables, *row)) rows.push_back(*row);
      return row.has_value();
    });
  }
  return found;
}

/// A basis says `n*y == 3*x + ...` where a reader wants `x == n*n*n`.
std::vector<Polynomial> solved_forms(const Inference& inference, const Indices& variables) {
  const Table& table = inference.table();
  const Points points = points_at(table, variables, distinct_rows(table, variables, 40));
  std::vector<Polynomial> found;
  for (const auto& [result, ignored] : points) {
    for (const auto& [argument, values] : points) {
      const auto zero = argument != result
                            ? solved_for(result, argument, points, inference.settings().most_degree)
                            : std::nullopt;
      if (!zero || zero->degree() < 2 || !is_tidy(*zero) ||
          equation_of(*zero).find_violation(table))
        continue;
      found.push_back(*zero);
      break;
    }
  }
  return found;
}

void accept_equations(Inference& inference, std::vector<Polynomial> found, Ideal& known) {
  std::ranges::stable_sort(found, {}, [](const Polynomial& zero) {
    const bool is_solved =
        zero.unknowns().size() == 2 && std::ranges::all_of(zero.terms(), [](const auto& term) {
          return term.first.empty() || term.first.front() == term.first.back();
        });
    return std::tuple(zero.degree() > 1, !is_solved, zero.degree(), zero.terms().size());
  });
  std::vector<Polynomial> seen;
  for (const Polynomial& zero : found) {
    if (std::ranges::count(seen, zero) + std::ranges::count(seen, -zero) > 0) continue;
    seen.push_back(zero);
    Invariant equation = equation_of(zero);
    equation.text = spell_equation(zero, inference.names());
    equation.is_justified = has_enough_points(inference, zero) && !has_common_factor(zero);
    equation.is_implied = inference.settings().suppresses && known.implies(zero);
    if (equation.is_justified) known.add(zero);
    inference.accept(std::move(equation));
  }
}

/// The numbers that vary and are nearly always there.
template <class Test>
Indices numbers_where(const Inference& inference, std::size_t most, Test test) {
  const Table& table = inference.table();
  Indices chosen;
  for (const std::size_t index : inference.subjects()) {
    if (chosen.size() < most && table.variables[index].is_number() && test(index) &&
        !inference.is_constant(index) && 10 * table.count_present(index) >= 9 * table.rows())
      chosen.push_back(index);
  }
  return chosen;
}

}  // namespace

void find_equations(Inference& inference) {
  const Settings& settings = inference.settings();
  const auto is_own = [&](std::size_t index) {
    return !inference.variable(index).is_derived() && !inference.variable(index).is_call_count;
  };
  const Indices own = numbers_where(inference, 18, is_own);
  std::vector<Polynomial> found = solve(inference, own, settings.most_degree);
  if (std::ranges::any_of(found, [](const Polynomial& zero) { return zero.degree() > 1; })) {
    const std::vector<Polynomial> nicer = solved_forms(inference, own);
    found.insert(found.begin(), nicer.begin(), nicer.end());
  }
  Ideal known;
  accept_equations(inference, std::move(found), known);
  if (!settings.derives) return;

  // Each implicit value is tried with the own ones that it may be compared with.
  for (const std::size_t implicit : numbers_where(inference, 60, std::not_fn(is_own))) {
    const bool is_count = inference.variable(implicit).is_call_count;
    Indices variables = numbers_where(inference, 10, [&](std::size_t index) {
      if (index >= implicit && !is_own(index)) return false;
      const Variable& other = inference.variable(index);
      if (is_count) return !other.is_derived();
      return !other.is_call_count && inference.are_comparable(index, implicit) &&
             !inference.are_kin(index, implicit);
    });
    variables.push_back(implicit);
    found = solve(inference, variables, 1);
    std::erase_if(found, [&](const Polynomial& zero) {
      return zero.unknowns().size() > 3 || !zero.terms().contains({static_cast<Unknown>(implicit)});
    });
    accept_equations(inference, std::move(found), known);
  }
}

}  // namespace aprkit::invariants
