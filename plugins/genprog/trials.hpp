#pragma once

#include <map>
#include <span>
#include <vector>

#include <aprkit/repairer.hpp>

#include "genome.hpp"
#include "space.hpp"

namespace aprkit::genprog {

/// Puts genomes before the evaluator, and turns those that pass into minimal patches.
class Trials {
public:
  Trials(const RepairContext& context, const Space& space) : context_(context), space_(space) {}

  /// Tells the evaluator which genes the coming genomes are made of.
  void announce(std::span<const Gene> genes);

  [[nodiscard]] std::vector<Evaluation> measure(std::span<const Genome> genomes,
                                                std::span<const Test> tests) const;

  /// Minimises and submits each genome that passes every test. False if some were left undecided.
  bool submit_passing(std::span<const Genome> genomes) const;

private:
  [[nodiscard]] std::vector<Candidate> candidates_for(std::span<const Genome> genomes) const;

  const RepairContext& context_;
  const Space& space_;
  /// When each gene was first announced. Edits in this order need no build of their own.
  std::map<Gene, std::size_t> order_;
};

}  // namespace aprkit::genprog
