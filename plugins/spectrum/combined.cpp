#include "combined.hpp"

#include <algorithm>
#include <cmath>

#include "clues.hpp"
#include "test_spectra.hpp"

namespace aprkit::spectrum {
namespace {

/// A statement's score is a product: the clues that are ratios count by a power, and the others by
/// a factor.
double log_score(const Clues& clues) {
  constexpr double floor = 0.02;
  double sum = 0;
  for (const auto& [clue, power] : {std::pair(Clue::tests, 0.3), std::pair(Clue::slices, 0.3),
                                    std::pair(Clue::branch, 0.5), std::pair(Clue::function, 0.3)})
    sum += power * std::log(floor + clues[clue]);
  for (const auto& [clue, weight] :
       {std::pair(Clue::recency, 0.5), std::pair(Clue::on_stack, 0.7),
        std::pair(Clue::stack_function, 0.5), std::pair(Clue::calls, 0.4),
        std::pair(Clue::data, 0.3), std::pair(Clue::name, 0.8), std::pair(Clue::critical, 1.2),
        std::pair(Clue::near_critical, 0.5), std::pair(Clue::condition, 0.1),
        std::pair(Clue::inert, -0.7)})
    sum += weight * clues[clue];
  return sum;
}

/// By the rest of their clues, and by how unusual the branch is.
std::vector<Branch> likeliest_first(std::vector<std::pair<Branch, double>> branches,
                                    const ClueTable& table) {
  constexpr std::size_t most_switches = 200;
  for (auto& [branch, score] : branches)
    score = log_score(table.at(branch.statement)) + std::log(score);
  std::ranges::sort(branches, {}, [](const std::pair<Branch, double>& each) {
    const Node statement = each.first.statement;
    return std::tuple(-each.second, std::string_view(statement.file().path()),
                      statement.range().begin, each.first.value);
  });
  std::vector<Branch> order;
  for (std::size_t i = 0; i < std::min(most_switches, branches.size()); ++i)
    order.push_back(branches[i].first);
  return order;
}

}  // namespace

Ranking CombinedLocalizer::rank(const LocalizeContext& context) {
  Ranking ranking = rank_by_tests(context, ochiai);
  const std::vector<Failure> failures = context.failures();
  if (failures.empty()) return ranking;

  ClueTable table;
  for (const auto& [statement, score] : ranking) table[statement].raise(Clue::tests, score);
  const auto branches = add_slice_spectra(failures, context.passing_slices(), table);
  add_stacks(failures, table);
  add_memory_history(failures, table);
  add_distances(failures, table);
  add_kinds(table);
  add_critical_branches(context.critical_branches(likeliest_first(branches, table)), table);

  double best = -HUGE_VAL;
  for (auto& [statement, score] : ranking)
    best = std::max(best, score = log_score(table.at(statement)));
  for (auto& [statement, score] : ranking) score = std::exp(score - best);
  return ranking;
}

}  // namespace aprkit::spectrum
