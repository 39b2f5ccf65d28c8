#include "obligation.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace aprkit::invariants {

using Answer = Assumptions::Answer;

Obligation::Obligation(Solver& solver, std::span<const Claim> premises,
                       std::vector<Unknown> residues)
    : assumptions_(solver), residues_(std::move(residues)) {
  for (const Claim& premise : premises) {
    if (is_equation(premise)) ideal_.add(premise[0].value);
    is_nonlinear_ = is_nonlinear_ || (is_equation(premise) && is_nonlinear(premise));
    if (!is_equation(premise) || !is_nonlinear(premise)) assumptions_.assume(premise);
  }
}

/// Only the short ones: the others slow Z3 down, and seldom say anything linear.
void Obligation::assume_basis() {
  for (const Polynomial& zero : ideal_.basis()) {
    if (zero.degree() == 1 || (zero.degree() == 2 && zero.terms().size() <= 4))
      assumptions_.assume({is_zero(zero)});
  }
}

void Obligation::pin_residues() {
  for (bool has_pinned = true; has_pinned && !residues_.empty();) {
    std::vector<std::string> terms;
    terms.reserve(residues_.size());
    for (const Unknown residue : residues_)
      terms.push_back(assumptions_.term(Polynomial::of(residue)));
    if (assumptions_.check() != Answer::possible) return;
    const std::vector<mpz_class> values = assumptions_.values(terms);
    std::vector<Unknown> free;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const Polynomial excess = Polynomial::of(residues_[i]) - Polynomial::constant(values[i]);
      if (assumptions_.check(assumptions_.term({not_zero(excess)})) == Answer::impossible) {
        ideal_.add(excess);
      } else {
        free.push_back(residues_[i]);
      }
    }
    has_pinned = free.size() < values.size();
    residues_ = std::move(free);
    if (has_pinned) assume_basis();
  }
}

void Obligation::winnow(std::span<const Claim> goals, std::vector<std::size_t>& open,
                        std::span<const Unknown> wanted) {
  std::map<std::size_t, std::string> names;
  for (const std::size_t goal : open)
    names[goal] = assumptions_.define(assumptions_.term(goals[goal]));
  std::vector<std::string> inputs;
  std::string is_small = "true";
  for (const Unknown unknown : wanted) {
    inputs.push_back(assumptions_.term(Polynomial::of(unknown)));
    is_small += fmt::format(" (< (- 2000) {} 2000)", inputs.back());
  }
  while (!open.empty()) {
    std::vector<std::string> terms;
    terms.reserve(open.size() + inputs.size());
    for (const std::size_t goal : open) terms.push_back(names[goal]);
    const std::string one_fails = fmt::format("(not (and true {}))", fmt::join(terms, " "));
    Answer answer = Answer::unknown;
    if (!wanted.empty())
      answer = assumptions_.check(fmt::format("(and {} {})", one_fails, is_small));
    if (answer != Answer::possible) answer = assumptions_.check(one_fails);
    if (answer == Answer::impossible) return;
    terms.insert(terms.end(), inputs.begin(), inputs.end());
    std::vector<mpz_class> values;
    if (answer == Answer::possible) values = assumptions_.values(terms);
    const std::size_t before = open.size();
    if (!values.empty()) {
      std::size_t position = 0;
      std::erase_if(open, [&](std::size_t) { return values[position++] == 0; });
      counterexamples_.emplace_back(values.end() - std::ssize(wanted), values.end());
    }
    if (open.size() < before) continue;
    // Together they were too much for Z3.
    std::erase_if(open, [&](std::size_t goal) {
      return assumptions_.check("(not " + names[goal] + ")") != Answer::impossible;
    });
    return;
  }
}

std::vector<bool> Obligation::decide(std::span<const Claim> goals,
                                     std::span<const Unknown> wanted) {
  std::vector<bool> follows(goals.size());
  std::vector<std::size_t> linear;
  std::vector<std::size_t> nonlinear;
  for (std::size_t goal = 0; goal < goals.size(); ++goal) {
    const bool is_algebraic = is_equation(goals[goal]);
    follows[goal] = is_algebraic && ideal_.reduce(goals[goal][0].value).is_zero();
    if (!follows[goal])
      (is_algebraic && is_nonlinear(goals[goal]) ? nonlinear : linear).push_back(goal);
  }
  if (linear.empty() && nonlinear.empty()) return follows;
  if (is_nonlinear_) assume_basis();
  if (is_nonlinear_ || !nonlinear.empty()) pin_residues();

  winnow(goals, linear, wanted);
  for (const std::size_t goal : linear) {
    follows[goal] = true;
    if (is_equation(goals[goal]) && !nonlinear.empty()) ideal_.add(goals[goal][0].value);
  }
  std::vector<Claim> rewritten(goals.size());
  std::erase_if(nonlinear, [&](std::size_t goal) {
    const Polynomial& zero = goals[goal][0].value;
    follows[goal] = ideal_.implies(zero);
    rewritten[goal] = {is_zero(ideal_.reduce(zero))};
    return static_cast<bool>(follows[goal]);
  });
  // The premises may contradict each other.
  winnow(rewritten, nonlinear, wanted);
  for (const std::size_t goal : nonlinear) follows[goal] = true;
  return follows;
}

}  // namespace aprkit::invariants
