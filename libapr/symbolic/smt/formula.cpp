#include "symbolic/smt/formula.hpp"

#include <bit>
#include <cmath>
#include <limits>

namespace aprkit::detail::smt {
namespace {

Bits truth(bool holds) { return holds ? 1 : 0; }

double rounded(double real, Rounding rounding) {
  switch (rounding) {
    case Rounding::down: return std::floor(real);
    case Rounding::up: return std::ceil(real);
    case Rounding::to_zero: return std::trunc(real);
    case Rounding::half_away: return std::round(real);
    case Rounding::half_even: break;
  }
  return std::nearbyint(real);
}

template <class Integer>
Bits real_from(Integer number, unsigned width) {
  return from_real(width == 32 ? static_cast<float>(number) : static_cast<double>(number), width);
}

/// A double has over twice a float's precision, so rounding twice gives the float's own result.
Bits compute_real(const Node& node, unsigned width, Bits first, Bits second) {
  if (node.op == Op::float_from_signed) return real_from(as_signed(first, width), node.width);
  if (node.op == Op::float_from_unsigned) return real_from(first, node.width);
  const double left = as_real(first, width);
  const double right = as_real(second, width);
  switch (node.op) {
    case Op::float_root: return from_real(std::sqrt(left), width);
    case Op::float_round: return from_real(rounded(left, Rounding{node.detail}), width);
    case Op::float_resize: return from_real(left, node.width);
    case Op::float_to_signed:
      return left >= -0x1p127 && left < 0x1p127 ? static_cast<SignedBits>(left) : 0;
    case Op::float_to_unsigned: return left > -1 && left < 0x1p128 ? static_cast<Bits>(left) : 0;
    case Op::float_add: return from_real(left + right, width);
    case Op::float_subtract: return from_real(left - right, width);
    case Op::float_multiply: return from_real(left * right, width);
    case Op::float_divide: return from_real(left / right, width);
    case Op::float_equal: return truth(left == right);
    default: return truth(left < right);
  }
}

Bits compute_signed(Op op, unsigned width, Bits first, Bits second) {
  const SignedBits left = as_signed(first, width);
  const SignedBits right = as_signed(second, width);
  SignedBits result = 0;
  const auto overflows = [&](bool wraps) {
    return truth(wraps || as_signed(result, width) != result);
  };
  switch (op) {
    case Op::add_overflows: return overflows(__builtin_add_overflow(left, right, &result));
    case Op::subtract_overflows: return overflows(__builtin_sub_overflow(left, right, &result));
    case Op::multiply_overflows: return overflows(__builtin_mul_overflow(left, right, &result));
    case Op::signed_divide:
      if (right == 0) return left < 0 ? 1 : ~Bits{0};
      return right == -1 ? -first : left / right;
    case Op::signed_remainder:
      if (right == 0) return first;
      return right == -1 ? 0 : left % right;
    case Op::signed_shift_right: return left >> (second < width ? second : width - 1);
    default: return truth(left < right);
  }
}

Bits compute_unmasked(const Node& node, unsigned width, const std::array<Bits, 3>& operands) {
  const auto& [first, second, third] = operands;
  switch (node.op) {
    case Op::ite: return first != 0 ? second : third;
    case Op::bit_not: return ~first;
    case Op::extract: return first >> node.detail;
    case Op::sign_extend: return as_signed(first, width);
    case Op::bit_and: return first & second;
    case Op::bit_or: return first | second;
    case Op::bit_xor: return first ^ second;
    case Op::add: return first + second;
    case Op::subtract: return first - second;
    case Op::multiply: return first * second;
    case Op::equal: return truth(first == second);
    case Op::less: return truth(first < second);
    case Op::divide: return second == 0 ? ~Bits{0} : first / second;
    case Op::remainder: return second == 0 ? first : first % second;
    case Op::shift_left: return second < width ? first << second : 0;
    case Op::shift_right: return second < width ? first >> second : 0;
    case Op::concat: return (first << (node.width - width)) | second;
    case Op::add_overflows:
    case Op::subtract_overflows:
    case Op::multiply_overflows:
    case Op::signed_divide:
    case Op::signed_remainder:
    case Op::signed_shift_right:
    case Op::signed_less: return compute_signed(node.op, width, first, second);
    default: return compute_real(node, width, first, second);
  }
}

}  // namespace

double as_real(Bits bits, unsigned width) {
  return width == 32 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                     : std::bit_cast<double>(static_cast<std::uint64_t>(bits));
}

Bits from_real(double real, unsigned width) {
  if (std::isnan(real)) real = std::numeric_limits<double>::quiet_NaN();
  return width == 32 ? std::bit_cast<std::uint32_t>(static_cast<float>(real))
                     : std::bit_cast<std::uint64_t>(real);
}

Bits compute(const Node& node, unsigned width, const std::array<Bits, 3>& operands) {
  return compute_unmasked(node, width, operands) & all_ones(node.width);
}

void evaluate(std::span<const Node> nodes, const Model& model, std::vector<Bits>& values,
              std::size_t known) {
  values.resize(nodes.size());
  for (std::size_t i = known; i < nodes.size(); ++i) {
    const Node& node = nodes[i];
    const auto& [first, second, third] = node.operands;
    if (node.op == Op::constant) {
      values[i] = node.value;
    } else if (node.op == Op::symbol) {
      values[i] = node.symbol() < model.size() ? model[node.symbol()] & all_ones(node.width) : 0;
    } else {
      values[i] = compute(node, nodes[first].width, {values[first], values[second], values[third]});
    }
  }
}

Formula cone_of(std::span<const Node> nodes, Term root) {
  std::vector<bool> is_needed(root + 1);
  is_needed[root] = true;
  for (Term term = root; term > 0; --term) {
    if (!is_needed[term]) continue;
    for (const Term operand : nodes[term].inputs()) is_needed[operand] = true;
  }
  Formula formula;
  std::vector<Term> renumbered(root + 1);
  for (Term term = 0; term <= root; ++term) {
    if (!is_needed[term]) continue;
    renumbered[term] = static_cast<Term>(formula.size());
    Node& node = formula.emplace_back(nodes[term]);
    for (Term& operand : node.operands) operand = renumbered[operand];
  }
  return formula;
}

}  // namespace aprkit::detail::smt
