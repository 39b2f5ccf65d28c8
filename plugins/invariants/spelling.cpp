#include "spelling.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace aprkit::invariants {
namespace {

std::string spell_size(const mpq_class& coefficient) {
  const mpq_class size = abs(coefficient);
  return size.get_den() == 1 ? size.get_str() : spell(size.get_d());
}

/// The terms with variables and a coefficient of this sign.
Polynomial terms_with_sign(const Polynomial& polynomial, int sign) {
  Polynomial part;
  for (const auto& [monomial, coefficient] : polynomial.terms()) {
    if (!monomial.empty() && sgn(coefficient) == sign)
      part.add(Polynomial::term(monomial, coefficient), 1);
  }
  return part;
}

}  // namespace

std::string spell(Number number) {
  if (number == std::trunc(number) && std::abs(number) < 0x1p64L) return exact(number).get_str();
  return fmt::format("{}", static_cast<double>(number));
}

std::string spell(const Polynomial& polynomial, const Names& names) {
  std::vector<std::pair<Monomial, mpq_class>> terms(polynomial.terms().begin(),
                                                    polynomial.terms().end());
  for (auto& [monomial, coefficient] : terms) std::ranges::reverse(monomial);
  std::ranges::sort(terms, {}, [](const auto& term) {
    return std::pair(-std::ssize(term.first), std::cref(term.first).get());
  });
  const auto positive =
      std::ranges::find_if(terms, [](const auto& term) { return term.second > 0; });
  if (positive != terms.end()) std::rotate(terms.begin(), positive, positive + 1);

  std::string text;
  for (const auto& [monomial, coefficient] : terms) {
    if (!text.empty()) text += coefficient < 0 ? " - " : " + ";
    if (text.empty() && coefficient < 0) text = "-";
    std::vector<std::string> factors;
    if (monomial.empty() || abs(coefficient) != 1) factors.push_back(spell_size(coefficient));
    std::ranges::transform(monomial, std::back_inserter(factors), names);
    text += fmt::format("{}", fmt::join(factors, "*"));
  }
  return text.empty() ? "0" : text;
}

std::string spell_equation(const Polynomial& zero, const Names& names) {
  const auto occurs_once = [&](Unknown unknown) {
    return std::ranges::count_if(zero.terms(), [&](const auto& term) {
             return std::ranges::count(term.first, unknown) > 0;
           }) == 1;
  };
  std::optional<Polynomial> subject;
  for (const auto& [monomial, coefficient] : zero.terms()) {
    if (monomial.size() != 1 || !occurs_once(monomial[0])) continue;
    // `s == t + 1` reads better than `orig(s) == ...` or `2*t == ...`.
    const bool is_plain = abs(coefficient) == 1 && !names(monomial[0]).starts_with("orig(");
    if (!subject || is_plain) subject = Polynomial::term(monomial, coefficient);
    if (is_plain) break;
  }
  Polynomial left = subject.value_or(terms_with_sign(zero, sgn(zero.terms().begin()->second)));
  Polynomial right = left - zero;
  if (!left.is_zero() && left.terms().begin()->second < 0) {
    left = -left;
    right = -right;
  }
  return spell(left, names) + " == " + spell(right, names);
}

std::string spell_comparison(const Polynomial& value, std::string_view relation,
                             const Names& names) {
  const Polynomial lesser = terms_with_sign(value, 1);
  const Polynomial greater = -terms_with_sign(value, -1);
  const Polynomial constant = value - lesser + greater;
  if (lesser.is_zero())
    return fmt::format("{} >{} {}", spell(greater, names), relation.substr(1),
                       spell(constant, names));
  const bool stays = !greater.is_zero() && constant.as_constant().value_or(0) > 0;
  return fmt::format("{} {} {}", spell(stays ? lesser + constant : lesser, names), relation,
                     spell(stays ? greater : greater - constant, names));
}

}  // namespace aprkit::invariants
