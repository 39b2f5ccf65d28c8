#include "ideal.hpp"

#include <algorithm>

namespace aprkit::invariants {
namespace {

/// Rules beyond these cost more than they help.
constexpr std::size_t most_terms_in_rule = 40;
constexpr std::size_t most_rules = 60;

bool can_rewrite(const Polynomial& rule, const Polynomial& polynomial) {
  return std::ranges::any_of(polynomial.terms(), [&](const auto& term) {
    return std::ranges::includes(term.first, rule.leading(), std::greater());
  });
}

}  // namespace

Polynomial Ideal::reduce(Polynomial polynomial) const {
  constexpr std::size_t most_terms = 1000;
  auto term = polynomial.terms().begin();
  while (term != polynomial.terms().end() && polynomial.terms().size() < most_terms) {
    const auto rule = std::ranges::find_if(rules_, [&](const Rule& each) {
      return std::ranges::includes(term->first, each.zero.leading(), std::greater());
    });
    if (rule == rules_.end()) {
      ++term;
      continue;
    }
    const Monomial rewritten = term->first;
    polynomial.add(rule->zero, -term->second / rule->zero.terms().begin()->second,
                   quotient(rewritten, rule->zero.leading()).value_or(Monomial()));
    term = polynomial.terms().upper_bound(rewritten);
  }
  return polynomial;
}

void Ideal::add(const Polynomial& zero) {
  highest_degree_ = std::max(highest_degree_, zero.degree());
  for (std::vector<Polynomial> pending{zero}; !pending.empty();) {
    Polynomial next = reduce(std::move(pending.back())).primitive();
    pending.pop_back();
    if (next.is_zero() || next.terms().size() > most_terms_in_rule) continue;
    std::erase_if(rules_, [&](const Rule& rule) {
      const bool is_stale = can_rewrite(next, rule.zero);
      if (is_stale) pending.push_back(rule.zero);
      return is_stale;
    });
    rules_.push_back({std::move(next)});
  }
}

bool Ideal::extend() {
  const auto next = std::ranges::find(rules_, false, &Rule::is_paired);
  if (next == rules_.end() || pairs_left_ == 0 || rules_.size() > most_rules) return false;
  const Polynomial& own = next->zero;
  std::vector<Polynomial> consequences;
  for (const auto& [other, is_paired] : rules_) {
    Monomial both;
    std::ranges::set_union(own.leading(), other.leading(), std::back_inserter(both),
                           std::greater());
    const bool are_coprime = both.size() == own.degree() + other.degree();
    if (!is_paired || are_coprime || both.size() > highest_degree_ + 1 || pairs_left_ == 0)
      continue;
    --pairs_left_;
    Polynomial& difference = consequences.emplace_back();
    difference.add(own, other.terms().begin()->second,
                   quotient(both, own.leading()).value_or(Monomial()));
    difference.add(other, -own.terms().begin()->second,
                   quotient(both, other.leading()).value_or(Monomial()));
  }
  next->is_paired = true;
  const std::size_t degree = highest_degree_;
  for (const Polynomial& consequence : consequences) add(consequence);
  highest_degree_ = degree;
  return true;
}

bool Ideal::implies(const Polynomial& polynomial) {
  Polynomial rest = reduce(polynomial);
  while (!rest.is_zero() && extend()) rest = reduce(std::move(rest));
  return rest.is_zero();
}

std::vector<Polynomial> Ideal::basis() const {
  std::vector<Polynomial> all;
  all.reserve(rules_.size());
  for (const Rule& rule : rules_) all.push_back(rule.zero);
  return all;
}

}  // namespace aprkit::invariants
