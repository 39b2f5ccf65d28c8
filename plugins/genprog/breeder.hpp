#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "genome.hpp"

namespace aprkit::genprog {

struct Individual {
  Genome genome;
  double fitness = 0;
};

struct BreedingRules {
  std::size_t tournament = 2;
  double crossover = 0.5;
  /// Whether a variant may have these genes together.
  std::function<bool(const Genome&)> is_viable;
};

/// Selection, crossover and mutation, knowing nothing of what genes mean.
class Breeder {
public:
  Breeder(BreedingRules rules, Random& random) : rules_(std::move(rules)), random_(random) {}

  /// `count` winners of tournaments. Of two that are equally fit, the shorter wins.
  std::vector<Individual> select(std::span<const Individual> population, std::size_t count);

  /// A child for each parent. Parents pair up for one-point crossover, and each child gains its
  /// own one of `mutations`, at the cost of any older genes that it cannot have with it.
  std::vector<Genome> breed(std::span<const Individual> parents, std::span<const Gene> mutations);

private:
  void cross(Genome& left, Genome& right);
  [[nodiscard]] Genome viable_part(const Genome& genome) const;

  BreedingRules rules_;
  Random& random_;
};

}  // namespace aprkit::genprog
