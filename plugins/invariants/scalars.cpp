// Daikon's templates over one and two scalars, with DIG's octagons and congruences.

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "inference.hpp"
#include "spread.hpp"

namespace aprkit::invariants {
namespace {

/// Bounds beyond this are mostly those of the inputs.
constexpr Number largest_bound = 20;

/// `x`, `x - y` or `x + y`, with its values.
struct Octagonal {
  std::vector<std::size_t> variables;
  Polynomial value;
  Spread spread = {};
  bool is_whole = true;
};

Octagonal observe(Inference& inference, std::vector<std::size_t> variables, Number sign) {
  const Table& table = inference.table();
  Octagonal term{std::move(variables), {}};
  const std::size_t first = term.variables.front();
  const std::size_t last = term.variables.back();
  term.value = Polynomial::of(first) + sign * Polynomial::of(last);
  term.is_whole =
      table.variables[first].sort != Sort::real && table.variables[last].sort != Sort::real;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const Number value =
        table.columns[first][row].number + (sign * table.columns[last][row].number);
    if (!std::isnan(value)) term.spread.add(value, inference.counts(term.variables, row));
  }
  inference.count_candidates(4);
  return term;
}

/// That the term is at most `limit`, or with `is_upper` false, that its negation is.
Invariant bound_of(const Inference& inference, const Octagonal& term, bool is_upper, Number limit,
                   bool is_strict = false) {
  const Polynomial excess = (is_upper ? term.value : -term.value) - limit;
  return {term.variables.size() > 1 && limit == 0 ? Family::ordering : Family::bound,
          spell_comparison(excess, is_strict ? "<" : "<=", inference.names()),
          term.variables,
          {is_strict ? negative(excess) : not_positive(excess)}};
}

Number limit_of(const Octagonal& term, bool is_upper) {
  return is_upper ? term.spread.greatest() : -term.spread.least();
}

void find_bound(Inference& inference, const Octagonal& term, bool is_upper) {
  const Number limit = limit_of(term, is_upper);
  // One variable may be proved to stay below a loop's limit, or an array's length.
  const bool may_be_limit = term.variables.size() == 1 && is_upper &&
                            inference.variable(term.variables[0]).bits >= 32 && limit < 1e6;
  if ((std::abs(limit) > largest_bound && !may_be_limit) || limit != std::trunc(limit)) return;
  Invariant bound = bound_of(inference, term, is_upper, limit);
  // Daikon prints only these, since other bounds are so often those of the tests.
  const Number end = is_upper ? limit : -limit;
  // A narrow range that very many values fill is worth saying all the same.
  constexpr Number samples_a_value = 50;
  const Spread& spread = term.spread;
  const bool is_evident = term.variables.size() == 1 && term.is_whole &&
                          spread.few_values().size() > 3 &&
                          static_cast<Number>(spread.samples()) >=
                              samples_a_value * (spread.greatest() - spread.least() + 1);
  bound.is_justified = ((end >= -1 && end <= 2) || is_evident) && spread.is_bounded(is_upper);
  inference.accept(std::move(bound));
}

void find_congruence(Inference& inference, const Octagonal& term) {
  const std::int64_t modulus = term.spread.modulus();
  if (!term.is_whole || modulus < 2 || term.spread.few_values().size() < 3) return;
  const Number rest = std::fmod(std::fmod(term.spread.least(), modulus) + modulus, modulus);
  const Polynomial multiple = term.value - rest;
  const bool says_odd = modulus == 2 && rest == 1;
  const Polynomial& shown = says_odd ? term.value : multiple;
  const std::string text = spell(shown, inference.names());
  Invariant congruence{
      Family::congruence,
      fmt::format("{} % {} {} 0", shown.terms().size() > 1 ? "(" + text + ")" : text, modulus,
                  says_odd ? "!=" : "=="),
      term.variables,
      {{multiple, Atom::Relation::multiple, modulus}}};
  congruence.is_justified = term.spread.has_steady_modulus();
  inference.accept(std::move(congruence));
}

/// That `scaled` is `unit`, or else 1, times a power of 2. It lets proofs halve a number exactly.
bool find_power(Inference& inference, std::size_t scaled, std::optional<std::size_t> unit) {
  const Table& table = inference.table();
  inference.count_candidates(1);
  std::set<int> exponents;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const Number value = table.columns[scaled][row].number;
    const Number base = unit ? table.columns[*unit][row].number : 1;
    if (std::isnan(value + base) || (value == 0 && base == 0)) continue;
    int exponent = 0;
    if (std::frexp(value / base, &exponent) != 0.5L || exponent < 1) return false;
    exponents.insert(exponent);
  }
  if (exponents.size() < 4) return false;
  const std::string& name = table.variables[scaled].name;
  Invariant power{Family::power, fmt::format("{0} > 0 && ({0} & ({0} - 1)) == 0", name), {scaled}};
  if (unit) {
    power.text = fmt::format("{} is {} times a power of 2", name, table.variables[*unit].name);
    power.variables.push_back(*unit);
    power.is_c = false;
  }
  const Polynomial base = unit ? Polynomial::of(*unit) : Polynomial::constant(1);
  for (unsigned exponent = 0; exponent < table.variables[scaled].bits; ++exponent)
    power.claim.push_back(is_zero(Polynomial::of(scaled) - std::exp2(exponent) * base));
  inference.accept(std::move(power));
  return true;
}

void find_divisibility(Inference& inference, std::size_t multiple, std::size_t divisor) {
  const Table& table = inference.table();
  Invariant divides{
      Family::congruence,
      table.variables[multiple].name + " % " + table.variables[divisor].name + " == 0",
      {multiple, divisor}};
  divides.check = [](std::span<const Cell> cells) {
    return cells[1].number != 0 && std::fmod(cells[0].number, cells[1].number) == 0;
  };
  inference.count_candidates(1);
  if (divides.find_violation(table)) return;
  std::set<std::pair<Number, Number>> telling;
  for (std::size_t row = 0; row < table.rows() && telling.size() < samples_for_ordering; ++row) {
    const Number whole = std::abs(table.columns[multiple][row].number);
    const Number part = std::abs(table.columns[divisor][row].number);
    if (part > 1 && whole > part) telling.emplace(whole, part);
  }
  divides.is_justified = telling.size() == samples_for_ordering;
  inference.accept(std::move(divides));
}

void find_few_values(Inference& inference, const Octagonal& term) {
  const std::vector<Number>& values = term.spread.few_values();
  if (values.size() < 2 || values.size() > 3) return;
  Invariant one_of{Family::few_values, "", term.variables};
  for (const Number value : values) {
    one_of.text += fmt::format("{}{} == {}", one_of.text.empty() ? "" : " || ",
                               spell(term.value, inference.names()), spell(value));
    one_of.claim.push_back(is_zero(term.value - value));
  }
  inference.accept(std::move(one_of), 4 * values.size());
}

/// `gap` is the size of the range in which it could have been 0.
void find_not_zero(Inference& inference, const Octagonal& term, std::string text, Number gap) {
  if (term.spread.has_zero()) return;
  Invariant differs{Family::bound, std::move(text), term.variables, {not_zero(term.value)}};
  differs.is_justified = term.spread.confidence_in_gap(gap) >= least_confidence;
  inference.accept(std::move(differs));
}

bool straddles_zero(const Octagonal& term) {
  return term.is_whole && term.spread.least() < 0 && term.spread.greatest() > 0;
}

void study_one(Inference& inference, const Octagonal& term) {
  constexpr Number widest_range = 50;
  const std::size_t index = term.variables.front();
  const Variable& variable = inference.variable(index);
  if (variable.sort == Sort::pointer) find_not_zero(inference, term, variable.name + " != NULL", 3);
  if (!variable.is_number()) return;
  const Spread& spread = term.spread;
  if (straddles_zero(term)) {
    find_not_zero(inference, term, variable.name + " != 0",
                  std::min(widest_range, spread.greatest() - spread.least() + 1));
  }
  find_few_values(inference, term);
  if (!variable.is_unsigned || spread.least() > 0) find_bound(inference, term, false);
  find_bound(inference, term, true);
  find_congruence(inference, term);
  if (term.is_whole && !variable.is_derived()) find_power(inference, index, std::nullopt);
}

void study_order(Inference& inference, const Octagonal& difference, bool has_offsets) {
  for (const bool is_upper : {true, false}) {
    const Number limit = limit_of(difference, is_upper);
    if (limit <= 0)
      inference.accept(bound_of(inference, difference, is_upper, 0, limit < 0),
                       samples_for_ordering);
    if (has_offsets && (limit > 0 || limit < -1)) find_bound(inference, difference, is_upper);
  }
}

void study_two(Inference& inference, const Octagonal& one, const Octagonal& other) {
  const std::size_t left = one.variables.front();
  const std::size_t right = other.variables.front();
  const Octagonal difference = observe(inference, {left, right}, -1);
  const Spread& spread = difference.spread;
  const Number range = spread.greatest() - spread.least() + 1;
  if (spread.is_empty() || (range == 1 && inference.settings().suppresses)) return;
  const std::string unequal =
      inference.variable(left).name + " != " + inference.variable(right).name;
  if (!inference.variable(left).is_number()) {
    // Addresses in different objects have no order.
    constexpr Number one_object = 4096;
    if (inference.variable(left).sort == Sort::pointer && range < one_object && spread.has_zero())
      study_order(inference, difference, false);
    find_not_zero(inference, difference, unequal, 2);
    return;
  }
  const bool are_own =
      !inference.variable(left).is_derived() && !inference.variable(right).is_derived();
  study_order(inference, difference, difference.is_whole && are_own);
  // Two wide ranges seldom meet, whatever the program does.
  if (straddles_zero(difference)) find_not_zero(inference, difference, unequal, range);
  if (!difference.is_whole || !are_own) return;
  if (spread.modulus() != std::gcd(one.spread.modulus(), other.spread.modulus()))
    find_congruence(inference, difference);
  const Octagonal sum = observe(inference, {left, right}, 1);
  for (const bool is_upper : {true, false}) {
    if (limit_of(sum, is_upper) < limit_of(one, is_upper) + limit_of(other, is_upper))
      find_bound(inference, sum, is_upper);
  }
  for (const auto& [first, second] : {std::pair(left, right), std::pair(right, left)}) {
    if (!find_power(inference, first, second)) find_divisibility(inference, first, second);
  }
}

/// Between what comes from one sequence, only two elements, or a length and an index, can surprise.
/// A sum is not ordered with anything.
bool is_worth_ordering(const Inference& inference, std::size_t left, std::size_t right) {
  using How = Derivation::Kind;
  const Variable& one = inference.variable(left);
  const Variable& other = inference.variable(right);
  if (!inference.are_comparable(left, right) || one.is_call_count || other.is_call_count)
    return false;
  if (!inference.settings().suppresses) return true;
  if (one.derivation.kind == How::sum || other.derivation.kind == How::sum) return false;
  if (one.derivation.kind == How::element && other.derivation.kind == How::element) return true;
  return !inference.are_kin(left, right) && !(one.is_derived() && other.is_derived());
}

}  // namespace

void find_scalar_facts(Inference& inference) {
  std::vector<Octagonal> singles;
  for (const std::size_t index : inference.subjects()) {
    const Variable& variable = inference.variable(index);
    if (variable.is_sequence || variable.is_call_count) continue;
    singles.push_back(observe(inference, {index}, 0));
    // What held on entry is said there, and what holds of extremes is said of all elements.
    const bool is_said_elsewhere = (variable.is_original && !variable.symbol) ||
                                   (variable.derivation.kind >= Derivation::Kind::sum &&
                                    variable.derivation.kind <= Derivation::Kind::greatest);
    if (!is_said_elsewhere || !inference.settings().suppresses)
      study_one(inference, singles.back());
  }
  for (std::size_t last = 1; last < singles.size(); ++last) {
    for (const Octagonal& first : std::span(singles).first(last)) {
      if (is_worth_ordering(inference, first.variables[0], singles[last].variables[0]))
        study_two(inference, first, singles[last]);
    }
  }
}

}  // namespace aprkit::invariants
