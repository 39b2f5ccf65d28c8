#include "symbolic/verify/model_finder.hpp"

#include <algorithm>
#include <map>

namespace aprkit::detail::symbolic {
namespace {

using smt::Bits;
using smt::Op;

/// The symbols that are used as floating-point numbers, with their widths.
std::map<std::size_t, unsigned> real_symbols(const smt::Formula& formula) {
  constexpr std::array takes_reals{
      Op::float_root,     Op::float_round, Op::float_resize,   Op::float_to_signed, Op::float_add,
      Op::float_multiply, Op::float_equal, Op::float_subtract, Op::float_divide,    Op::float_less};
  std::map<std::size_t, unsigned> reals;
  for (const smt::Node& node : formula) {
    if (std::ranges::find(takes_reals, node.op) == takes_reals.end()) continue;
    for (const Term operand : node.inputs()) {
      const smt::Node& value = formula[operand];
      const smt::Node& source = value.op == Op::extract ? formula[value.operands[0]] : value;
      if (source.op == Op::symbol) reals[source.symbol()] = value.width;
    }
  }
  return reals;
}

}  // namespace

bool ModelFinder::is_number(const smt::Node& node) const {
  if (node.op != Op::symbol) return false;
  const Symbols::Role role = symbols_.role(node.symbol());
  return role == Symbols::Role::value || role == Symbols::Role::number ||
         role == Symbols::Role::garbage;
}

std::optional<smt::Model> ModelFinder::guess(const smt::Formula& formula, std::size_t most_tries) {
  constexpr std::size_t most_work = 10'000'000;
  constexpr std::array spans{2U, 4U, 4U, 6U, 10U, 10U, 20U, 100U, 1000U};
  const auto reals = real_symbols(formula);
  std::vector<smt::Node> symbols;
  std::ranges::copy_if(formula, std::back_inserter(symbols), [&](const smt::Node& node) {
    return is_number(node) ||
           (node.op == Op::symbol && symbols_.role(node.symbol()) == Symbols::Role::probe);
  });
  const std::size_t tries =
      symbols.empty() ? 1 : std::min(most_tries, 1 + (most_work / formula.size()));
  smt::Model model(symbols_.count());
  std::vector<Bits> values;
  for (std::size_t i = 0; i < tries; ++i) {
    smt::evaluate(formula, model, values);
    if (values.back() != 0) return model;
    // The numbers grow with the tries, and only late ones have signs.
    const std::size_t widest = 1 + (i * spans.size() / tries);
    for (const smt::Node& symbol : symbols) {
      auto number = static_cast<std::int64_t>(random_() % spans.at(random_() % widest));
      if (2 * i > tries && random_() % 4 == 0) number = -number;
      const auto real = reals.find(symbol.symbol());
      model[symbol.symbol()] = real != reals.end()
                                   ? smt::from_real(static_cast<double>(number) / 2, real->second)
                                   : number;
    }
  }
  return std::nullopt;
}

/// Integers get only so many bits, and floating-point numbers so many of their fraction.
smt::Solution ModelFinder::find_narrow(const smt::Formula& formula, unsigned bits, bool is_signed,
                                       Seconds limit) {
  const auto reals = real_symbols(formula);
  const auto widened = [&](const smt::Node& symbol, const auto& narrow, smt::TermGraph& graph) {
    const auto real = reals.find(symbol.symbol());
    if (real == reals.end()) return graph.resize(narrow(bits), symbol.width, is_signed);
    const unsigned zeros = (real->second == 32 ? 23 : 52) - bits;
    return graph.resize(
        graph.apply(Op::concat, narrow(real->second - zeros), graph.constant(0, zeros)),
        symbol.width);
  };
  smt::Solution found = solver_.solve(
      smt::specialise(formula,
                      [&](const smt::Node& symbol, smt::TermGraph& graph) -> std::optional<Term> {
                        if (!is_number(symbol)) return std::nullopt;
                        return widened(
                            symbol,
                            [&](unsigned width) { return graph.symbol(symbol.symbol(), width); },
                            graph);
                      }),
      limit);
  if (!found.exists()) return {};
  found.model.resize(symbols_.count());
  for (const smt::Node& symbol : formula) {
    if (!is_number(symbol)) continue;
    Bits& value = found.model[symbol.symbol()];
    value = graph_.usual(
        widened(symbol, [&](unsigned width) { return graph_.constant(value, width); }, graph_));
  }
  return found;
}

smt::Solution ModelFinder::find(const smt::Formula& formula, Seconds limit) {
  if (auto model = guess(formula, 40)) return {smt::Status::satisfiable, std::move(*model)};
  return solver_.solve(formula, limit);
}

smt::Solution ModelFinder::find(Term goal, Term preferred, Seconds limit) {
  if (goal == smt::never) return {smt::Status::unsatisfiable};
  const Clock::time_point start = Clock::now();
  const auto left = [&] { return limit - (Clock::now() - start); };
  const smt::Formula best = graph_.formula(graph_.both(goal, preferred));
  if (auto model = guess(best, 2000)) return {smt::Status::satisfiable, std::move(*model)};
  if (smt::Solution tiny = find_narrow(best, 4, false, left() / 4); tiny.exists()) return tiny;

  smt::Solution any = solver_.solve(graph_.formula(goal), 0.6 * left());
  if (any.is_impossible()) return any;
  const Seconds patience =
      any.exists() ? std::min(left() / 3, Seconds(1) + (limit - left())) : left();
  if (smt::Solution small = find_narrow(best, 12, true, patience); small.exists()) return small;
  if (!any.exists() || preferred == smt::always) return any;
  smt::Solution better = solver_.solve(best, patience);
  if (better.exists()) return better;
  return any;
}

}  // namespace aprkit::detail::symbolic
