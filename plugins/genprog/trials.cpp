#include "trials.hpp"

#include <algorithm>

#include "minimize.hpp"

namespace aprkit::genprog {

void Trials::announce(std::span<const Gene> genes) {
  std::vector<Candidate> singles;
  for (const Gene gene : genes) {
    order_.try_emplace(gene, order_.size());
    singles.push_back(space_[gene].edits());
  }
  context_.evaluator().prepare(singles);
}

std::vector<Candidate> Trials::candidates_for(std::span<const Genome> genomes) const {
  std::vector<Candidate> candidates;
  for (Genome genome : genomes) {
    std::ranges::sort(genome, {}, [&](Gene gene) { return order_.at(gene); });
    Candidate& candidate = candidates.emplace_back();
    for (const Gene gene : genome)
      std::ranges::move(space_[gene].edits(), std::back_inserter(candidate));
  }
  return candidates;
}

std::vector<Evaluation> Trials::measure(std::span<const Genome> genomes,
                                        std::span<const Test> tests) const {
  return context_.evaluator().measure(candidates_for(genomes), tests);
}

bool Trials::submit_passing(std::span<const Genome> genomes) const {
  const auto passes = [&](const std::vector<Candidate>& subsets) {
    std::vector<bool> passed;
    for (const Evaluation& evaluation : context_.evaluator().screen(subsets)) {
      passed.push_back(evaluation.passes_all());
    }
    return passed;
  };
  const std::vector<Candidate> candidates = candidates_for(genomes);
  const std::vector<Evaluation> evaluations = context_.evaluator().screen(candidates);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (evaluations[i].passes_all() && context_.submit(minimize(candidates[i], passes)) &&
        context_.should_stop()) {
      return false;
    }
  }
  return std::ranges::count(evaluations, Evaluation::Status::undecided, &Evaluation::status) == 0;
}

}  // namespace aprkit::genprog
