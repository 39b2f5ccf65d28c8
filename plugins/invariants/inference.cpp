#include "inference.hpp"

#include <algorithm>

namespace aprkit::invariants {
namespace {

std::size_t origin_of(std::size_t index, const Table& table) {
  while (table.variables[index].is_derived()) index = table.variables[index].derivation.source;
  return index;
}

}  // namespace

Names Inference::names() const {
  return [this](Unknown index) { return variable(index).name; };
}

bool Inference::are_comparable(std::size_t left, std::size_t right) const {
  const Variable& one = variable(left);
  const Variable& other = variable(right);
  const auto is_numeric = [](Sort sort) { return sort == Sort::integer || sort == Sort::real; };
  return (one.sort == other.sort || (is_numeric(one.sort) && is_numeric(other.sort))) &&
         (!settings_.uses_comparability || one.group < 0 || other.group < 0 ||
          one.group == other.group);
}

bool Inference::are_kin(std::size_t left, std::size_t right) const {
  return settings_.suppresses && origin_of(left, table_) == origin_of(right, table_);
}

bool Inference::counts(std::span<const std::size_t> variables, std::size_t row) const {
  return table_.has_all(variables, row) &&
         (!settings_.uses_modification_bits || table_.is_any_fresh(variables, row));
}

void Inference::accept(Invariant invariant, std::size_t least_samples) {
  std::optional<std::size_t> last_run;
  for (std::size_t row = 0; row < table_.rows(); ++row) {
    invariant.is_partial = invariant.is_partial || !table_.has_all(invariant.variables, row);
    if (!counts(invariant.variables, row)) continue;
    ++invariant.samples;
    if (std::exchange(last_run, table_.runs[row]) != table_.runs[row]) ++invariant.runs;
  }
  invariant.is_justified =
      invariant.samples > 0 &&
      (!settings_.justifies || (invariant.is_justified && invariant.samples >= least_samples));
  const auto all_are = [&](auto test) {
    return std::ranges::all_of(invariant.variables,
                               [&](std::size_t index) { return test(variable(index)); });
  };
  invariant.is_c = invariant.is_c && all_are([](const Variable& each) { return each.is_c; });
  const auto is_implicit = [](const Variable& each) {
    return each.is_derived() || each.is_call_count;
  };
  if (invariant.family == Family::equation && !all_are(std::not_fn(is_implicit)))
    invariant.family = all_are(is_implicit) ? Family::remote_equation : Family::implicit_equation;
  const bool may_be_proved = !invariant.claim.empty() && all_are([](const Variable& each) {
    return each.symbol || each.is_result;
  });
  if (invariant.is_justified || may_be_proved) invariants_.push_back(std::move(invariant));
}

bool Inference::propose(Invariant invariant, std::size_t least_samples) {
  ++candidates_;
  if (invariant.find_violation(table_)) return false;
  accept(std::move(invariant), least_samples);
  return true;
}

void Inference::state_constant(std::size_t index) {
  const Variable& own = variable(index);
  const Number value = std::ranges::find_if(table_.columns[index], &Cell::exists)->number;
  // An address is an accident, and an array's length mostly stands in its declaration.
  if (own.is_sequence || (own.sort == Sort::pointer && value != 0) ||
      (settings_.suppresses && (own.is_derived() || own.is_call_count)))
    return;
  accept({Family::constant,
          own.name + " == " + (own.sort == Sort::pointer ? "NULL" : spell(value)),
          {index},
          {is_zero(Polynomial::of(index) - value)}});
}

std::optional<std::size_t> Inference::find_equal(std::size_t index) {
  for (const std::size_t leader : leaders_) {
    if (variable(leader).is_sequence != variable(index).is_sequence ||
        !are_comparable(leader, index))
      continue;
    ++candidates_;
    if (std::ranges::equal(table_.columns[leader], table_.columns[index], &Cell::has_value_of))
      return leader;
  }
  return std::nullopt;
}

void Inference::state_equality(std::size_t leader, std::size_t index) {
  const Variable& own = variable(index);
  Invariant equality{Family::equation, variable(leader).name + " == " + own.name, {leader, index}};
  if (own.is_result || variable(leader).is_steady)
    equality.text = own.name + " == " + variable(leader).name;
  if (own.name == "orig(" + variable(leader).name + ")") equality.family = Family::unchanged;
  equality.is_c = !own.is_sequence;
  equality.is_implied =
      are_kin(leader, index) &&
      (own.is_sequence || own.derivation.kind == variable(leader).derivation.kind);
  equality.check = [](std::span<const Cell> cells) { return cells[0].has_value_of(cells[1]); };
  if (!own.is_sequence) equality.claim = {is_zero(Polynomial::of(index) - Polynomial::of(leader))};
  // Two constants that are equal say no more than their values.
  equality.is_implied = equality.is_implied || (settings_.suppresses && is_constant(index));
  accept(std::move(equality), own.is_derived() ? samples_for_ordering : 1);
}

void Inference::classify() {
  for (std::size_t index = is_constant_.size(); index < table_.variables.size(); ++index) {
    const Column& column = table_.columns[index];
    const auto first = std::ranges::find_if(column, &Cell::exists);
    is_constant_.push_back(std::ranges::all_of(
        column, [&](const Cell& cell) { return !cell.exists() || cell.has_value_of(*first); }));
    if (first == column.end() || (variable(index).is_refined && !settings_.refines_types)) continue;
    ++candidates_;
    const auto leader = find_equal(index);
    if (leader) state_equality(*leader, index);
    if (is_constant(index) && !(leader && variable(index).is_original)) state_constant(index);
    if (leader && settings_.suppresses) continue;
    leaders_.push_back(index);
    if (!is_constant(index) || !settings_.suppresses || variable(index).sort == Sort::pointer)
      subjects_.push_back(index);
  }
}

void Inference::derive(Variable variable) {
  const std::size_t most_variables = settings_.suppresses ? 160 : 400;
  if (table_.variables.size() >= most_variables) return;
  Column column = table_.derive(variable.derivation);
  const auto present = static_cast<std::size_t>(std::ranges::count_if(column, &Cell::exists));
  if (settings_.suppresses && 2 * present < table_.count_present(variable.derivation.source))
    return;
  table_.variables.push_back(std::move(variable));
  table_.columns.push_back(std::move(column));
}

Findings Inference::finish() {
  return {std::move(table_.variables), std::move(invariants_), candidates_};
}

Findings infer(Table table, const Settings& settings) {
  Inference inference(std::move(table), settings);
  inference.classify();
  if (settings.derives) derive_variables(inference);
  find_equations(inference);
  find_scalar_facts(inference);
  find_disjunctions(inference);
  find_sequence_facts(inference);
  find_array_relations(inference);
  return inference.finish();
}

}  // namespace aprkit::invariants
