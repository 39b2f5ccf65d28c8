// Spectra in which each slice counts as a test of its own.

#include <algorithm>
#include <cmath>

#include "clues.hpp"
#include "formulas.hpp"

namespace aprkit::spectrum {
namespace {

/// For a statement, and for the true and the false branch of an `if`.
using Ways = std::array<Spectrum, 3>;

template <class Visit>
void for_each_way(const Slice& slice, Visit visit) {
  for (const Node statement : slice.statements) visit(statement, 0U);
  for (const Branch& branch : slice.branches) visit(branch.statement, branch.value ? 1U : 2U);
}

ByNode<Ways> count_slices(std::span<const Failure> failures, std::span<const Slice> passing) {
  ByNode<Ways> counts;
  for (const Failure& failure : failures) {
    ByNode<std::array<double, 3>> blame;
    for (std::size_t back = 0; back < failure.slices.size(); ++back) {
      for_each_way(failure.slices[back], [&](Node statement, unsigned way) {
        blame[statement][way] = std::max(blame[statement][way], share_of_blame(back));
      });
    }
    for (const auto& [statement, shares] : blame) {
      for (unsigned way = 0; way < shares.size(); ++way)
        counts[statement][way].failing += shares[way];
    }
  }
  for (const Slice& slice : passing) {
    for_each_way(slice, [&](Node statement, unsigned way) {
      if (const auto known = counts.find(statement); known != counts.end())
        ++known->second[way].passing;
    });
  }
  return counts;
}

}  // namespace

double share_of_blame(std::size_t slices_back) {
  return 1 / (1 + (0.15 * static_cast<double>(slices_back)));
}

std::vector<std::pair<Branch, double>> add_slice_spectra(std::span<const Failure> failures,
                                                         std::span<const Slice> passing,
                                                         ClueTable& table) {
  const auto total = static_cast<double>(failures.size());
  const auto score = [&](Spectrum way) {
    way.total_failing = total;
    return way.failing > 0 ? ochiai(way) : 0;
  };
  const ByNode<Ways> counts = count_slices(failures, passing);
  std::vector<std::pair<Branch, double>> branches;
  ByNode<double> best_in_function;
  for (auto& [statement, clues] : table) {
    const auto found = counts.find(statement);
    if (found == counts.end()) continue;
    const Ways& ways = found->second;
    clues.raise(Clue::slices, score(ways[0]));
    clues.raise(Clue::recency, ways[0].failing / total);
    for (const Spectrum& way : ways) clues.raise(Clue::branch, score(way));
    for (const bool value : {true, false}) {
      if (const double own = score(ways[value ? 1 : 2]); own > 0)
        branches.emplace_back(Branch{statement, value}, own);
    }
    double& best = best_in_function[statement.function().body()];
    best = std::max(best, clues[Clue::branch]);
  }
  for (auto& [statement, clues] : table) {
    const Node body = statement.function().body();
    clues.raise(Clue::function, best_in_function[body]);
    if (const auto entry = counts.find(body); entry != counts.end())
      clues.raise(Clue::function_entry, score(entry->second[0]));
  }
  return branches;
}

}  // namespace aprkit::spectrum
