#include <numeric>

#include "genprog/breeder.hpp"
#include "genprog/minimize.hpp"
#include "helpers.hpp"

namespace aprkit::genprog {

using test::Dice;

TEST_CASE("minimising leaves a passing set from which nothing can be dropped", "[genprog]") {
  Dice dice(11);
  for (int round = 0; round < 300; ++round) {
    std::vector<unsigned> items(1 + dice.below(8));
    std::iota(items.begin(), items.end(), 0);
    std::vector<bool> table(1U << items.size());
    for (std::size_t set = 1; set < table.size(); ++set)
      table[set] = set + 1 == table.size() || dice.below(4) == 0;
    const auto bits = [](const std::vector<unsigned>& some) {
      unsigned set = 0;
      for (const unsigned item : some) set |= 1U << item;
      return set;
    };
    const std::vector<unsigned> kept = minimize(items, [&](const auto& subsets) {
      std::vector<bool> passed(subsets.size());
      for (std::size_t i = 0; i < subsets.size(); ++i) passed[i] = table[bits(subsets[i])];
      return passed;
    });
    REQUIRE(table[bits(kept)]);
    REQUIRE(std::ranges::is_sorted(kept));
    for (const unsigned item : kept) REQUIRE_FALSE(table[bits(kept) & ~(1U << item)]);
  }
}

TEST_CASE("breeding gathers genes that each help, within the rules", "[genprog]") {
  // Four of 100 genes help and the rest harm: one random variant in four million has just those.
  const auto fitness = [](const Genome& genome) {
    double sum = 0;
    for (const Gene gene : genome) sum += gene < 4 ? 2 : -0.5;
    return sum;
  };
  Random random(12);
  Breeder breeder({2, 0.5, [](const Genome& genome) { return genome.size() <= 5; }}, random);
  std::vector<Individual> population(1);
  double best = 0;
  for (int generation = 0; generation < 60; ++generation) {
    population = breeder.select(population, 40);
    std::vector<Gene> mutations(40);
    for (Gene& gene : mutations) gene = random.below(100);
    const std::vector<Genome> children = breeder.breed(population, mutations);
    for (std::size_t i = 0; i < children.size(); ++i) {
      REQUIRE(children[i].size() <= 5);
      REQUIRE(std::ranges::count(children[i], mutations[i]) == 1);
      population.push_back({children[i], fitness(children[i])});
      best = std::max(best, population.back().fitness);
    }
  }
  CHECK(best >= 7.5);
}

}  // namespace aprkit::genprog
