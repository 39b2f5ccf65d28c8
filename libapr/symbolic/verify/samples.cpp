#include "symbolic/verify/samples.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <set>

namespace aprkit::detail::symbolic {
namespace {

/// The earliest forks come first. They are the cheapest, and later ones are often the same again.
std::vector<Term> branches_of(const VerificationCondition& condition) {
  std::set<Term> branches;
  for (const auto* runs : {&condition.subject, &condition.reference}) {
    if (*runs)
      branches.insert((*runs)->execution().branches.begin(), (*runs)->execution().branches.end());
  }
  return {branches.begin(), branches.end()};
}

Bits boundary_number(std::mt19937_64& random) {
  constexpr std::array widths{1U, 2U, 3U, 7U, 8U, 15U, 16U, 31U, 31U, 31U, 32U, 63U};
  const std::uint64_t power = std::uint64_t{1} << widths.at(random() % widths.size());
  const std::array numbers{power, power - 1, -power, 1 - power, random(), random() % 8};
  return numbers.at(random() % numbers.size());
}

}  // namespace

std::vector<smt::Model> covering_models(VerificationCondition& condition, ModelFinder& finder,
                                        Term goal, std::size_t most, Seconds limit) {
  const Clock::time_point start = Clock::now();
  std::vector<smt::Model> models;
  std::vector<Term> open = branches_of(condition);
  std::ranges::reverse(open);
  open.push_back(smt::always);
  std::vector<Bits> values;
  while (!open.empty() && models.size() < most && Clock::now() - start < limit) {
    const Term wanted = condition.graph.both(goal, open.back());
    open.pop_back();
    const smt::Solution found = finder.find(wanted, smt::always, limit / 4);
    if (!found.exists()) continue;
    smt::evaluate(condition.graph.nodes(), found.model, values);
    std::erase_if(open, [&](Term branch) { return values[branch] != 0; });
    models.push_back(found.model);
  }
  return models;
}

std::vector<smt::Model> boundary_models(const VerificationCondition& condition, Term goal,
                                        std::size_t most) {
  constexpr std::size_t most_work = 10'000'000;
  const Symbols& symbols = condition.symbols;
  const smt::Formula formula = condition.graph.formula(goal);
  const std::size_t tries = std::min(20 * most, 1 + (most_work / formula.size()));
  std::mt19937_64 random(0);
  std::set<smt::Model> models;
  std::vector<Bits> values;
  for (std::size_t i = 0; i < tries && models.size() < most; ++i) {
    smt::Model model(symbols.count());
    // Some numbers must stay small, or no loop would end within the bound.
    const std::size_t rarity = 1 + (i % 3);
    for (std::size_t symbol = 0; symbol < model.size(); ++symbol) {
      const Symbols::Role role = symbols.role(symbol);
      if (role == Symbols::Role::value || role == Symbols::Role::number)
        model[symbol] = random() % rarity == 0 ? boundary_number(random) : random() % 4;
    }
    smt::evaluate(formula, model, values);
    if (values.back() != 0) models.insert(std::move(model));
  }
  return {models.begin(), models.end()};
}

}  // namespace aprkit::detail::symbolic
