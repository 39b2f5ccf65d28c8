#include "null_space.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace aprkit::invariants {
namespace {

using Residue = std::uint64_t;
using Residues = std::vector<Residue>;

constexpr unsigned prime_bits = 61;
constexpr Residue prime = (Residue{1} << prime_bits) - 1;

Residue plus(Residue left, Residue right) {
  return left + right >= prime ? left + right - prime : left + right;
}

Residue times(Residue left, Residue right) {
  const __uint128_t whole = static_cast<__uint128_t>(left) * right;
  return plus(static_cast<Residue>(whole) & prime, static_cast<Residue>(whole >> prime_bits));
}

Residue inverse(Residue value) {
  Residue result = 1;
  for (Residue exponent = prime - 2; exponent > 0; exponent /= 2, value = times(value, value)) {
    if (exponent % 2 == 1) result = times(result, value);
  }
  return result;
}

/// Every finite number is an integer times a power of 2, and 2^61 is 1.
Residue residue_of(Number number) {
  int exponent = 0;
  const auto digits = static_cast<Residue>(std::ldexp(std::frexp(std::abs(number), &exponent), 64));
  constexpr int period = prime_bits;
  const auto shift = static_cast<unsigned>((((exponent - 64) % period) + period) % period);
  const Residue size = times(digits % prime, Residue{1} << shift);
  return number < 0 ? (prime - size) % prime : size;
}

/// The fraction with both parts below 2^26 that has this residue. Few residues have one.
std::optional<mpq_class> fraction_of(Residue residue) {
  constexpr std::int64_t bound = std::int64_t{1} << 26U;
  std::pair<std::int64_t, std::int64_t> before{prime, 0};
  std::pair<std::int64_t, std::int64_t> now{residue, 1};
  while (now.first >= bound) {
    const std::int64_t times_over = before.first / now.first;
    before = std::exchange(
        now, {before.first - (times_over * now.first), before.second - (times_over * now.second)});
  }
  if (std::abs(now.second) >= bound) return std::nullopt;
  return mpq_class(now.first) / now.second;
}

/// Monomials whose values at the points are linearly independent.
class Span {
public:
  struct Outcome {
    bool is_dependent;
    std::optional<Polynomial> relation = {};
  };

  explicit Span(const Points& points) : count_(points.begin()->second.size()) {
    for (const auto& [unknown, values] : points)
      std::ranges::transform(values, std::back_inserter(residues_[unknown]), residue_of);
  }

  [[nodiscard]] std::size_t rank() const { return monomials_.size(); }
  /// A dependency says nothing once there are about as many monomials as points.
  [[nodiscard]] bool is_full() const { return rank() >= count_; }

  /// A row has the values at the points, and then says of which monomials it is made.
  Outcome offer(const Monomial& monomial) {
    Residues row(count_, 1);
    for (const Unknown factor : monomial)
      std::ranges::transform(row, residues_.at(factor), row.begin(), times);
    row.resize(count_ + rank() + 1);
    row.back() = 1;
    for (const auto& [pivot, earlier] : rows_) {
      if (row[pivot] == 0) continue;
      const Residue factor = prime - row[pivot];
      for (std::size_t i = pivot; i < earlier.size(); ++i)
        row[i] = plus(row[i], times(factor, earlier[i]));
    }
    const auto pivot = static_cast<std::size_t>(
        std::ranges::find_if(row, [](Residue each) { return each != 0; }) - row.begin());
    if (pivot >= count_) return {true, relation_of(row, monomial)};
    const Residue scale = inverse(row[pivot]);
    for (Residue& each : row) each = times(each, scale);
    rows_.emplace_back(pivot, std::move(row));
    monomials_.push_back(monomial);
    return {false};
  }

private:
  [[nodiscard]] std::optional<Polynomial> relation_of(const Residues& row,
                                                      const Monomial& last) const {
    Polynomial relation = Polynomial::term(last, 1);
    for (std::size_t i = 0; i < rank(); ++i) {
      const auto coefficient = fraction_of(row[count_ + i]);
      if (!coefficient) return std::nullopt;
      relation.add(Polynomial::term(monomials_[i], *coefficient), 1);
    }
    return relation.primitive();
  }

  std::size_t count_;
  std::map<Unknown, Residues> residues_;
  std::vector<Monomial> monomials_;
  std::vector<std::pair<std::size_t, Residues>> rows_;
};

/// Those of one more degree, ascending, of which every divisor is among `independent`.
std::set<Monomial> next_monomials(const std::set<Monomial>& independent,
                                  const std::map<Unknown, std::size_t>& highest_powers) {
  std::set<Monomial> next;
  for (const Monomial& monomial : independent) {
    for (const auto& [unknown, highest] : highest_powers) {
      const Monomial longer = product(monomial, {unknown});
      if (static_cast<std::size_t>(std::ranges::count(longer, unknown)) <= highest &&
          std::ranges::all_of(longer, [&](Unknown factor) {
            return independent.contains(quotient(longer, {factor}).value_or(longer));
          }))
        next.insert(longer);
    }
  }
  return next;
}

/// A variable with `d` values meets a polynomial of degree `d`, whatever the program does.
std::size_t highest_power(const std::vector<Number>& values) {
  return std::max<std::size_t>(std::set(values.begin(), values.end()).size(), 3) - 2;
}

}  // namespace

std::vector<Polynomial> vanishing_polynomials(const Points& points, std::size_t most_degree,
                                              std::size_t most_monomials) {
  std::vector<Polynomial> found;
  if (points.empty() || points.begin()->second.empty()) return found;
  std::map<Unknown, std::size_t> highest_powers;
  for (const auto& [unknown, values] : points) highest_powers[unknown] = highest_power(values);
  Span span(points);
  std::set<Monomial> monomials{{}};
  for (std::size_t degree = 0; degree <= most_degree; ++degree) {
    if (span.rank() + monomials.size() > most_monomials) break;
    std::set<Monomial> independent;
    for (const Monomial& monomial : monomials) {
      if (span.is_full()) return found;
      Span::Outcome outcome = span.offer(monomial);
      if (!outcome.is_dependent) independent.insert(monomial);
      if (outcome.relation) found.push_back(std::move(*outcome.relation));
    }
    monomials = next_monomials(independent, highest_powers);
  }
  return found;
}

std::optional<Polynomial> solved_for(Unknown result, Unknown argument, const Points& points,
                                     std::size_t most_degree) {
  Span span({{result, points.at(result)}, {argument, points.at(argument)}});
  const std::size_t degree = std::min(most_degree, highest_power(points.at(argument)));
  for (std::size_t power = 0; power <= degree; ++power) span.offer(Monomial(power, argument));
  return span.offer({result}).relation;
}

}  // namespace aprkit::invariants
