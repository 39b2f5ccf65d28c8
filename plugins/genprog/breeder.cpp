#include "breeder.hpp"

#include <algorithm>

namespace aprkit::genprog {

std::vector<Individual> Breeder::select(std::span<const Individual> population, std::size_t count) {
  std::vector<Individual> winners;
  while (winners.size() < count) {
    const Individual* best = &population[random_.below(population.size())];
    for (std::size_t round = 1; round < rules_.tournament; ++round) {
      const Individual& rival = population[random_.below(population.size())];
      if (rival.fitness > best->fitness ||
          (rival.fitness == best->fitness && rival.genome.size() < best->genome.size())) {
        best = &rival;
      }
    }
    winners.push_back(*best);
  }
  return winners;
}

void Breeder::cross(Genome& left, Genome& right) {
  const auto cut = [&](Genome& genome) {
    const auto point =
        genome.begin() + static_cast<std::ptrdiff_t>(random_.below(genome.size() + 1));
    Genome tail(point, genome.end());
    genome.erase(point, genome.end());
    return tail;
  };
  const Genome left_tail = cut(left);
  const Genome right_tail = cut(right);
  left.insert(left.end(), right_tail.begin(), right_tail.end());
  right.insert(right.end(), left_tail.begin(), left_tail.end());
}

Genome Breeder::viable_part(const Genome& genome) const {
  Genome kept;
  for (std::size_t i = genome.size(); i-- > 0;) {
    if (std::ranges::find(kept, genome[i]) != kept.end()) continue;
    kept.insert(kept.begin(), genome[i]);
    if (!rules_.is_viable(kept)) kept.erase(kept.begin());
  }
  return kept;
}

std::vector<Genome> Breeder::breed(std::span<const Individual> parents,
                                   std::span<const Gene> mutations) {
  std::vector<Genome> children(parents.size());
  std::ranges::transform(parents, children.begin(), &Individual::genome);
  for (std::size_t i = 0; i + 1 < children.size(); i += 2) {
    if (random_.fraction() < rules_.crossover) cross(children[i], children[i + 1]);
  }
  for (std::size_t i = 0; i < children.size(); ++i) {
    children[i].push_back(mutations[i]);
    children[i] = viable_part(children[i]);
  }
  return children;
}

}  // namespace aprkit::genprog
