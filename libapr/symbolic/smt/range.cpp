#include "symbolic/smt/range.hpp"

#include <bit>
#include <optional>

namespace aprkit::detail::smt {
namespace {

/// Exact, so it may not fit the term.
struct Interval {
  SignedBits least;
  SignedBits most;
};

SignedBits power_of_two(unsigned exponent) { return SignedBits{1} << exponent; }

Interval interval_of(const Range& range) { return {range.least, range.most}; }

Interval product(const Range& left, const Range& right) {
  const auto [least, most] =
      std::minmax({SignedBits{left.least} * right.least, SignedBits{left.least} * right.most,
                   SignedBits{left.most} * right.least, SignedBits{left.most} * right.most});
  return {least, most};
}

Interval as_unsigned(const Range& range, unsigned width) {
  return range.is_natural() ? interval_of(range) : Interval{0, power_of_two(width) - 1};
}

std::optional<Interval> arithmetic_interval(Op op, const Range& left, const Range& right) {
  switch (op) {
    case Op::add:
    case Op::add_overflows:
      return Interval{SignedBits{left.least} + right.least, SignedBits{left.most} + right.most};
    case Op::subtract:
    case Op::subtract_overflows:
      return Interval{SignedBits{left.least} - right.most, SignedBits{left.most} - right.least};
    case Op::multiply:
    case Op::multiply_overflows: return product(left, right);
    case Op::bit_and:
      if (!right.is_natural() && !left.is_natural()) break;
      return Interval{0, right.is_natural() ? right.most : left.most};
    case Op::bit_or:
    case Op::bit_xor:
      if (!right.is_natural() || !left.is_natural()) break;
      return Interval{
          0, power_of_two(std::bit_width(static_cast<std::uint64_t>(left.most | right.most))) - 1};
    case Op::signed_divide:
      if (right.least <= 0) break;
      return Interval{std::min(left.least / right.least, left.least / right.most),
                      std::max(left.most / right.least, left.most / right.most)};
    case Op::remainder:
    case Op::signed_remainder:
      if (right.least <= 0) break;
      return Interval{op == Op::remainder || left.is_natural() ? 0 : 1 - right.most,
                      right.most - 1};
    default: break;
  }
  return std::nullopt;
}

bool fits(const std::optional<Interval>& interval, unsigned width) {
  return interval && interval->least >= -power_of_two(width - 1) &&
         interval->most < power_of_two(width - 1);
}

/// One bit that is set is -1.
std::optional<Interval> decided(bool always, bool never) {
  if (always) return Interval{-1, -1};
  return never ? std::optional(Interval{0, 0}) : std::nullopt;
}

std::optional<Interval> interval_of(const Node& node, unsigned width,
                                    const std::array<Range, 3>& operands) {
  const auto& [first, second, third] = operands;
  switch (node.op) {
    case Op::constant:
      return Interval{as_signed(node.value, node.width), as_signed(node.value, node.width)};
    case Op::ite:
      return Interval{std::min(second.least, third.least), std::max(second.most, third.most)};
    case Op::sign_extend: return interval_of(first);
    case Op::extract: return Interval{first.least >> node.detail, first.most >> node.detail};
    case Op::concat: {
      const Interval low = as_unsigned(second, node.width - width);
      const SignedBits unit = power_of_two(node.width - width);
      return Interval{(first.least * unit) + low.least, (first.most * unit) + low.most};
    }
    case Op::equal: return decided(false, !first.may_equal(second));
    case Op::less:
    case Op::signed_less: {
      const Interval left = node.op == Op::less ? as_unsigned(first, width) : interval_of(first);
      const Interval right = node.op == Op::less ? as_unsigned(second, width) : interval_of(second);
      return decided(left.most < right.least, left.least >= right.most);
    }
    case Op::add_overflows:
    case Op::subtract_overflows:
    case Op::multiply_overflows:
      return decided(false, fits(arithmetic_interval(node.op, first, second), width));
    default: return arithmetic_interval(node.op, first, second);
  }
}

struct LowBits {
  unsigned value = 0;
  unsigned count = 0;
};

unsigned trailing_zeros(const Range& range) {
  return std::min<unsigned>(range.known_bits, std::countr_zero(range.low_bits));
}

LowBits low_bits_of(const Node& node, const std::array<Range, 3>& operands) {
  const auto& [first, second, third] = operands;
  const unsigned left = first.low_bits;
  const unsigned right = second.low_bits;
  const unsigned shared = std::min(first.known_bits, second.known_bits);
  switch (node.op) {
    case Op::constant: return {static_cast<unsigned>(node.value), node.width};
    case Op::ite:
      return {right, std::min<unsigned>(std::ranges::min(second.known_bits, third.known_bits),
                                        std::countr_zero(right ^ third.low_bits))};
    case Op::sign_extend: return {left, first.known_bits};
    case Op::extract: return {left, node.detail == 0 ? first.known_bits : 0U};
    case Op::concat: return {right, second.known_bits};
    case Op::add: return {left + right, shared};
    case Op::subtract: return {left - right, shared};
    case Op::multiply:
      return {left * right, std::min(first.known_bits + trailing_zeros(second),
                                     second.known_bits + trailing_zeros(first))};
    default: return {};
  }
}

}  // namespace

Range range_of(const Node& node, unsigned width, const std::array<Range, 3>& operands) {
  const LowBits low = low_bits_of(node, operands);
  Range range;
  range.known_bits = std::ranges::min({low.count, unsigned{node.width}, 16U});
  range.low_bits = low.value & ((1U << range.known_bits) - 1);
  if (node.width > 64) return range;
  const auto found = width <= 64 ? interval_of(node, width, operands) : std::nullopt;
  const SignedBits half = power_of_two(node.width - 1);
  const Interval interval = found && fits(found, node.width) ? *found : Interval{-half, half - 1};
  range.least = static_cast<std::int64_t>(interval.least);
  range.most = static_cast<std::int64_t>(interval.most);
  return range;
}

}  // namespace aprkit::detail::smt
