#include "symbolic/smt/slice.hpp"

#include <algorithm>
#include <utility>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace aprkit::detail::smt {
namespace {

using Dependencies = boost::compressed_sparse_row_graph<>;

/// The operands that give the node its value. At a merge they are the guard and the side that was
/// taken. Where one operand would do, it is the one that brings the least with it.
std::array<Term, 2> deciding_operands(const Node& node, const std::vector<Bits>& values,
                                      const std::vector<double>& costs) {
  const auto& [first, second, third] = node.operands;
  if (node.op == Op::ite) return {first, values[first] != 0 ? second : third};
  if (arity(node.op) == 1) return {first, first};
  if (node.op != Op::bit_and && node.op != Op::bit_or) return {first, second};
  const Bits decisive = node.op == Op::bit_and ? 0 : all_ones(node.width);
  if (values[first] == decisive && (values[second] != decisive || costs[first] <= costs[second]))
    return {first, first};
  return {values[second] == decisive ? second : first, second};
}

}  // namespace

std::vector<std::size_t> slice_of(const Formula& formula, const std::vector<Bits>& values,
                                  std::size_t symbols) {
  // The paths from a node to the symbols of interest. Nodes without any need no edges.
  std::vector<double> costs(formula.size());
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  std::vector<Term> leaves;
  for (Term term = 0; term < formula.size(); ++term) {
    const Node& node = formula[term];
    if (node.op == Op::symbol && node.symbol() < symbols) {
      costs[term] = 1;
      leaves.push_back(term);
    }
    if (arity(node.op) == 0) continue;
    const std::array<Term, 2> operands = deciding_operands(node, values, costs);
    for (const Term operand : std::span(operands).first(operands[0] == operands[1] ? 1 : 2)) {
      costs[term] += costs[operand];
      if (costs[operand] > 0) edges.emplace_back(term, operand);
    }
  }
  const Dependencies graph(boost::edges_are_sorted, edges.begin(), edges.end(), formula.size());
  std::vector<boost::default_color_type> colours(formula.size(), boost::white_color);
  boost::queue<std::size_t> queue;
  boost::breadth_first_visit(graph, formula.size() - 1, queue, boost::default_bfs_visitor(),
                             colours.data());
  std::vector<std::size_t> slice;
  for (const Term leaf : leaves) {
    if (colours[leaf] != boost::white_color) slice.push_back(formula[leaf].symbol());
  }
  std::ranges::sort(slice);
  return slice;
}

}  // namespace aprkit::detail::smt
