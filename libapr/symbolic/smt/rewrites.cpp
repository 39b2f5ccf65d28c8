// The identities by which `TermGraph` simplifies. They undo what lowering C adds: truth values
// that pass through `int`, and values that are taken apart and put together again in memory.

#include <bit>

#include "symbolic/smt/term_graph.hpp"

namespace aprkit::detail::smt {

std::optional<Term> TermGraph::rewrite_logic(const Node& node) {
  const Term left = node.operands[0];
  const Term right = node.operands[1];
  const auto negates = [&](Term outer, Term inner) {
    return nodes_[outer].op == Op::bit_not && nodes_[outer].operands[0] == inner;
  };
  const bool is_zero = is_constant(right) && usual(right) == 0;
  const bool is_ones = is_constant(right) && usual(right) == all_ones(node.width);
  const auto is_widened_truth = [&](Term term) {
    const Node& own = nodes_[term];
    return (own.op == Op::constant && own.value <= 1) ||
           (own.op == Op::concat && width(own.operands[1]) == 1 && is_constant(own.operands[0]) &&
            usual(own.operands[0]) == 0);
  };
  if (node.width > 1 && is_widened_truth(left) && is_widened_truth(right)) {
    const Term first = resize(left, 1);
    return resize(apply(node.op, first, resize(right, 1)), node.width);
  }
  if (node.op == Op::bit_xor) {
    if (left == right) return constant(0, node.width);
    if (is_ones) return negation(left);
    return is_zero ? std::optional(left) : std::nullopt;
  }
  const bool is_and = node.op == Op::bit_and;
  if (left == right || (is_and ? is_ones : is_zero)) return left;
  if (is_zero || is_ones || negates(left, right) || negates(right, left))
    return constant(is_and ? 0 : ~Bits{0}, node.width);
  return std::nullopt;
}

std::optional<Term> TermGraph::rewrite_arithmetic(const Node& node) {
  const Term left = node.operands[0];
  const Term right = node.operands[1];
  if (node.op == Op::subtract && left == right) return constant(0, node.width);
  if (!is_constant(right)) return std::nullopt;
  const Bits number = usual(right);
  const Node inner = nodes_[left];
  if (node.op == Op::subtract) return apply_to(Op::add, left, -number);
  if (node.op == Op::multiply && number == 0) return right;
  if (number == (node.op == Op::multiply ? 1 : 0)) return left;
  if (node.op == Op::add && inner.op == Op::add && is_constant(inner.operands[1]))
    return apply_to(Op::add, inner.operands[0], number + usual(inner.operands[1]));
  return std::nullopt;
}

/// A divider's circuit grows with the square of its width, so small numbers get a small one.
std::optional<Term> TermGraph::rewrite_division(const Node& node) {
  const Term left = node.operands[0];
  const Term right = node.operands[1];
  if (!range(left).is_natural() || !range(right).is_natural()) return std::nullopt;
  const auto most = static_cast<std::uint64_t>(std::max(range(left).most, range(right).most));
  const unsigned bits = std::bit_width(most);
  if (2 * bits > node.width) return std::nullopt;
  const bool divides = node.op == Op::divide || node.op == Op::signed_divide;
  const Term top = resize(left, bits);
  const Term small =
      resize(apply(divides ? Op::divide : Op::remainder, top, resize(right, bits)), node.width);
  return divides ? ite(equals(right, 0), constant(~Bits{0}, node.width), small) : small;
}

std::optional<Term> TermGraph::rewrite_equal(Term left, Term right) {
  if (left == right) return always;
  if (!is_constant(right)) return std::nullopt;
  const Bits number = usual(right);
  const Node inner = nodes_[left];
  const auto& [first, second, third] = inner.operands;
  if (inner.width == 1) return number != 0 ? left : negation(left);
  if (inner.op == Op::ite && is_constant(second) && is_constant(third))
    return ite(first, equals(second, number), equals(third, number));
  if (inner.op == Op::concat && is_constant(first))
    return number >> width(second) == usual(first) ? equals(second, number) : never;
  if (inner.op == Op::sign_extend) {
    return as_signed(number, width(first)) == as_signed(number, inner.width) ? equals(first, number)
                                                                             : never;
  }
  return std::nullopt;
}

std::optional<Term> TermGraph::rewrite_ite(Term condition, Term then, Term otherwise) {
  if (condition == always || then == otherwise) return then;
  if (condition == never) return otherwise;
  if (nodes_[condition].op == Op::bit_not)
    return make({.operands = {nodes_[condition].operands[0], otherwise, then},
                 .op = Op::ite,
                 .width = nodes_[then].width});
  if (then == always) return either(condition, otherwise);
  if (then == never) return unless(otherwise, condition);
  if (otherwise == always) return either(negation(condition), then);
  if (otherwise == never) return both(condition, then);
  const auto asks_again = [&](Term term) {
    return nodes_[term].op == Op::ite && nodes_[term].operands[0] == condition;
  };
  if (asks_again(then)) return ite(condition, nodes_[then].operands[1], otherwise);
  if (asks_again(otherwise)) return ite(condition, then, nodes_[otherwise].operands[2]);
  return std::nullopt;
}

std::optional<Term> TermGraph::rewrite_extract(const Node& node) {
  const Node inner = nodes_[node.operands[0]];
  const auto& [first, second, third] = inner.operands;
  const unsigned from = node.detail;
  const unsigned end = from + node.width;
  if (node.width == inner.width) return node.operands[0];
  if (inner.op == Op::extract) return extract(first, inner.detail + from, node.width);
  if (inner.op == Op::sign_extend && from == 0) return resize(first, node.width, true);
  if (inner.op == Op::ite && is_constant(second) && is_constant(third)) {
    const Term then = extract(second, from, node.width);
    return ite(first, then, extract(third, from, node.width));
  }
  if (inner.op != Op::concat) return std::nullopt;
  const unsigned border = width(second);
  if (end <= border) return extract(second, from, node.width);
  if (from >= border) return extract(first, from - border, node.width);
  const Term high = extract(first, 0, end - border);
  return apply(Op::concat, high, extract(second, from, border - from));
}

std::optional<Term> TermGraph::rewrite_concat(Term high, Term low) {
  const Node upper = nodes_[high];
  const Node lower = nodes_[low];
  if (upper.op == Op::extract && lower.op == Op::extract &&
      upper.operands[0] == lower.operands[0] && upper.detail == lower.detail + lower.width)
    return extract(lower.operands[0], lower.detail, upper.width + lower.width);
  return std::nullopt;
}

std::optional<Term> TermGraph::rewrite(const Node& node) {
  const auto& [first, second, third] = node.operands;
  switch (node.op) {
    case Op::bit_not:
      if (nodes_[first].op == Op::bit_not) return nodes_[first].operands[0];
      break;
    case Op::less:
    case Op::signed_less:
      if (first == second) return never;
      break;
    case Op::bit_and:
    case Op::bit_or:
    case Op::bit_xor: return rewrite_logic(node);
    case Op::add:
    case Op::subtract:
    case Op::multiply:
    case Op::shift_left:
    case Op::shift_right:
    case Op::signed_shift_right: return rewrite_arithmetic(node);
    case Op::divide:
    case Op::signed_divide:
    case Op::remainder:
    case Op::signed_remainder: return rewrite_division(node);
    case Op::equal: return rewrite_equal(first, second);
    case Op::ite: return rewrite_ite(first, second, third);
    case Op::extract: return rewrite_extract(node);
    case Op::concat: return rewrite_concat(first, second);
    default: break;
  }
  return std::nullopt;
}

}  // namespace aprkit::detail::smt
