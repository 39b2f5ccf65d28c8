#include "symbolic/smt/term_graph.hpp"

#include <algorithm>
#include <utility>

namespace aprkit::detail::smt {
namespace {

constexpr std::size_t most_terms = 6'000'000;

bool commutes(Op op) { return op >= Op::bit_and && op < Op::subtract; }

bool gives_truth(Op op) {
  constexpr std::array tests{Op::equal,         Op::less,
                             Op::signed_less,   Op::float_equal,
                             Op::float_less,    Op::subtract_overflows,
                             Op::add_overflows, Op::multiply_overflows};
  return std::ranges::find(tests, op) != tests.end();
}

std::uint64_t hash_of(const Node& node) {
  std::uint64_t hash = (static_cast<std::uint64_t>(node.op) << 8U) | node.width;
  const auto mix = [&](Bits part) {
    hash = (hash ^ static_cast<std::uint64_t>(part)) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 29U;
  };
  mix(node.value ^ (node.value >> 64U));
  mix((Bits{node.operands[0]} << 32U) | node.operands[1]);
  mix((Bits{node.operands[2]} << 8U) | node.detail);
  return hash;
}

}  // namespace

TermGraph::TermGraph() : slots_(1024) {
  constant(0, 1);
  constant(1, 1);
}

std::size_t TermGraph::slot_of(const Node& node) const {
  std::size_t slot = hash_of(node) & (slots_.size() - 1);
  while (slots_[slot] != 0 && nodes_[slots_[slot] - 1] != node)
    slot = (slot + 1) & (slots_.size() - 1);
  return slot;
}

Term TermGraph::intern(const Node& node, bool is_settled) {
  const std::size_t slot = slot_of(node);
  if (slots_[slot] != 0) return slots_[slot] - 1;
  if (nodes_.size() >= most_terms) throw TooLarge("the formula has over 6 million terms");

  const auto& [first, second, third] = node.operands;
  if (arity(node.op) == 0) {
    ranges_.push_back(range_of(node, 1, {}));
    usual_.push_back(node.op == Op::constant ? node.value : 0);
  } else {
    const Range range =
        range_of(node, width(first), {ranges_[first], ranges_[second], ranges_[third]});
    if (range.least == range.most) return constant(range.least, node.width);
    ranges_.push_back(range);
    usual_.push_back(compute(node, width(first), {usual_[first], usual_[second], usual_[third]}));
  }
  is_settled_.push_back(is_settled);
  nodes_.push_back(node);
  open_terms_ += node.op != Op::constant ? 1 : 0;
  slots_[slot] = static_cast<Term>(nodes_.size());
  if (2 * nodes_.size() > slots_.size()) {
    slots_.assign(4 * slots_.size(), 0);
    for (Term term = 0; term < nodes_.size(); ++term) slots_[slot_of(nodes_[term])] = term + 1;
  }
  return static_cast<Term>(nodes_.size() - 1);
}

Term TermGraph::constant(Bits value, unsigned width) {
  return intern({.value = value & all_ones(width), .width = static_cast<std::uint8_t>(width)},
                true);
}

Term TermGraph::symbol(std::size_t number, unsigned width, bool is_settled) {
  return intern({.value = number, .op = Op::symbol, .width = static_cast<std::uint8_t>(width)},
                is_settled);
}

bool TermGraph::settles(const Node& node) const {
  const auto& [first, second, third] = node.operands;
  if (node.op == Op::ite)
    return is_settled(first) && is_settled(usual(first) != 0 ? second : third);
  const auto decides = [&](Term operand) {
    return is_settled(operand) &&
           ((node.op == Op::bit_and && usual(operand) == 0) ||
            (node.op == Op::bit_or && usual(operand) == all_ones(node.width)));
  };
  return decides(first) || decides(second) || (is_settled(first) && is_settled(second));
}

Term TermGraph::make(Node node) {
  auto& [first, second, third] = node.operands;
  std::fill(node.operands.begin() + static_cast<int>(arity(node.op)), node.operands.end(), never);
  if (is_constant(first) && is_constant(second) && is_constant(third)) {
    return constant(compute(node, width(first), {usual(first), usual(second), usual(third)}),
                    node.width);
  }
  // A constant goes to the right.
  if (commutes(node.op) &&
      std::pair(is_constant(first), first) > std::pair(is_constant(second), second))
    std::swap(first, second);
  if (const auto simpler = rewrite(node)) return *simpler;
  return intern(node, settles(node));
}

Term TermGraph::apply(Op op, Term left, Term right) {
  const unsigned joined = width(left) + (op == Op::concat ? width(right) : 0);
  return make({.operands = {left, right},
               .op = op,
               .width = static_cast<std::uint8_t>(gives_truth(op) ? 1 : joined)});
}

Term TermGraph::unary(Op op, Term operand, unsigned width, unsigned detail) {
  return make({.operands = {operand},
               .op = op,
               .width = static_cast<std::uint8_t>(width),
               .detail = static_cast<std::uint8_t>(detail)});
}

Term TermGraph::ite(Term condition, Term then, Term otherwise) {
  return make(
      {.operands = {condition, then, otherwise}, .op = Op::ite, .width = nodes_[then].width});
}

Term TermGraph::resize(Term term, unsigned width, bool is_signed) {
  const unsigned own = nodes_[term].width;
  if (width == own) return term;
  if (width < own) return extract(term, 0, width);
  return is_signed ? unary(Op::sign_extend, term, width)
                   : apply(Op::concat, constant(0, width - own), term);
}

Term TermGraph::import(const Formula& formula, const std::function<Term(const Node&)>& replace) {
  std::vector<Term> terms(formula.size());
  for (std::size_t i = 0; i < formula.size(); ++i) {
    Node node = formula[i];
    if (arity(node.op) == 0) {
      terms[i] = node.op == Op::symbol ? replace(node) : constant(node.value, node.width);
      continue;
    }
    for (Term& operand : node.operands) operand = terms[operand];
    terms[i] = make(node);
  }
  return terms.back();
}

Formula specialise(const Formula& formula,
                   const std::function<std::optional<Term>(const Node&, TermGraph&)>& replace) {
  TermGraph graph;
  return graph.formula(graph.import(formula, [&](const Node& symbol) {
    const auto term = replace(symbol, graph);
    return term ? *term : graph.symbol(symbol.symbol(), symbol.width);
  }));
}

}  // namespace aprkit::detail::smt
