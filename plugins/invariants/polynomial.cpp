#include "polynomial.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace aprkit::invariants {

Monomial product(const Monomial& left, const Monomial& right) {
  Monomial result(left.size() + right.size());
  std::ranges::merge(left, right, result.begin(), std::greater());
  return result;
}

std::optional<Monomial> quotient(const Monomial& whole, const Monomial& part) {
  if (!std::ranges::includes(whole, part, std::greater())) return std::nullopt;
  Monomial rest;
  std::ranges::set_difference(whole, part, std::back_inserter(rest), std::greater());
  return rest;
}

mpq_class exact(Number number) {
  const auto high = static_cast<double>(number);
  if (high == number) return high;
  return mpq_class(high) + mpq_class(static_cast<double>(number - high));
}

Polynomial Polynomial::term(const Monomial& monomial, const mpq_class& coefficient) {
  Polynomial result;
  if (coefficient != 0) result.terms_[monomial] = coefficient;
  return result;
}

std::optional<mpq_class> Polynomial::as_constant() const {
  if (degree() > 0) return std::nullopt;
  return is_zero() ? mpq_class(0) : terms_.begin()->second;
}

std::vector<std::size_t> Polynomial::unknowns() const {
  std::set<std::size_t> all;
  for (const auto& [monomial, coefficient] : terms_) all.insert(monomial.begin(), monomial.end());
  return {all.begin(), all.end()};
}

void Polynomial::add(const Polynomial& other, const mpq_class& coefficient,
                     const Monomial& monomial) {
  for (const auto& [factors, own] : other.terms_) {
    const auto term = terms_.try_emplace(product(factors, monomial)).first;
    term->second += own * coefficient;
    if (term->second == 0) terms_.erase(term);
  }
}

Polynomial Polynomial::primitive() const {
  mpz_class divisor = 0;
  mpz_class multiple = 1;
  for (const auto& [monomial, coefficient] : terms_) {
    divisor = gcd(divisor, coefficient.get_num());
    multiple = lcm(multiple, coefficient.get_den());
  }
  Polynomial result;
  if (!is_zero()) result.add(*this, mpq_class(multiple) / divisor);
  return result;
}

Polynomial Polynomial::substitute(const std::function<Polynomial(Unknown)>& value_of) const {
  Polynomial result;
  for (const auto& [monomial, coefficient] : terms_) {
    Polynomial value = constant(1);
    for (const Unknown factor : monomial) value = value * value_of(factor);
    result.add(value, coefficient);
  }
  return result;
}

mpq_class Polynomial::at(const std::function<Number(Unknown)>& value_of) const {
  // With whole numbers and small terms, nothing here is rounded.
  constexpr Number exact_below = 0x1p53L;
  Number sum = 0;
  Number extent = 0;
  for (const auto& [monomial, coefficient] : terms_) {
    Number value = coefficient.get_d();
    if (coefficient.get_den() != 1) extent = exact_below;
    for (const Unknown factor : monomial) {
      const Number number = value_of(factor);
      if (!(std::abs(number) < exact_below) ||
          static_cast<Number>(static_cast<std::int64_t>(static_cast<double>(number))) != number)
        extent = exact_below;
      value *= number;
    }
    sum += value;
    extent += std::abs(value);
  }
  if (extent < exact_below) return static_cast<std::int64_t>(static_cast<double>(sum));

  mpq_class total = 0;
  for (const auto& [monomial, coefficient] : terms_) {
    mpq_class value = coefficient;
    for (const Unknown factor : monomial) value *= exact(value_of(factor));
    total += value;
  }
  return total;
}

Polynomial operator+(Polynomial left, const Polynomial& right) {
  left.add(right, 1);
  return left;
}

Polynomial operator-(Polynomial left, const Polynomial& right) {
  left.add(right, -1);
  return left;
}

Polynomial operator-(const Polynomial& operand) { return Polynomial() - operand; }

Polynomial operator*(const Polynomial& left, const Polynomial& right) {
  Polynomial result;
  for (const auto& [monomial, coefficient] : right.terms()) result.add(left, coefficient, monomial);
  return result;
}

Polynomial operator+(Polynomial left, Number right) {
  return std::move(left) + Polynomial::constant(exact(right));
}

Polynomial operator-(Polynomial left, Number right) { return std::move(left) + -right; }

Polynomial operator*(Number left, const Polynomial& right) {
  return right * Polynomial::constant(exact(left));
}

}  // namespace aprkit::invariants
