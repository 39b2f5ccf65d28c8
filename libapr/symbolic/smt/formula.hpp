#pragma once

// Formulas over bit-vectors of up to 128 bits. A truth value is one bit, and a floating-point
// number is its IEEE 754 bits. Operations mean what they do in SMT-LIB.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace aprkit::detail::smt {

using Bits = __uint128_t;
using SignedBits = __int128_t;
inline constexpr unsigned widest = 128;

/// A position among nodes. Operands come before their users.
using Term = std::uint32_t;

enum class Op : std::uint8_t {
  constant,
  symbol,
  // One operand.
  bit_not,
  extract,  ///< From bit `detail` up
  sign_extend,
  float_root,
  float_round,  ///< To a whole number; `detail` is a `Rounding`
  float_resize,
  float_from_signed,
  float_from_unsigned,
  float_to_signed,  ///< Any value if it does not fit, as for the next
  float_to_unsigned,
  // Two, in either order.
  bit_and,
  bit_or,
  bit_xor,
  add,
  multiply,
  equal,
  add_overflows,  ///< Signed, as are the other two
  multiply_overflows,
  float_add,
  float_multiply,
  float_equal,
  // Two.
  subtract,
  subtract_overflows,
  divide,
  signed_divide,
  remainder,
  signed_remainder,
  shift_left,
  shift_right,
  signed_shift_right,
  less,
  signed_less,
  concat,  ///< The high part first
  float_subtract,
  float_divide,
  float_less,
  // Three.
  ite,
};

enum class Rounding : std::uint8_t { down, up, to_zero, half_away, half_even };

constexpr std::size_t arity(Op op) {
  if (op <= Op::symbol) return 0;
  if (op < Op::bit_and) return 1;
  return op == Op::ite ? 3 : 2;
}

struct Node {
  /// Of a constant. For a symbol, its place in a `Model`.
  Bits value = 0;
  std::array<Term, 3> operands = {};
  Op op = Op::constant;
  std::uint8_t width = 1;
  std::uint8_t detail = 0;

  [[nodiscard]] std::span<const Term> inputs() const { return {operands.data(), arity(op)}; }
  [[nodiscard]] std::size_t symbol() const { return static_cast<std::size_t>(value); }
  friend bool operator==(const Node&, const Node&) = default;
};

/// The last node is the formula's value, and needs all the others.
using Formula = std::vector<Node>;
/// The symbols' values. Those past its end are 0.
using Model = std::vector<Bits>;

constexpr Bits all_ones(unsigned width) { return ~Bits{0} >> (widest - width); }
constexpr SignedBits as_signed(Bits bits, unsigned width) {
  return static_cast<SignedBits>(bits << (widest - width)) >> (widest - width);
}
/// `width` is 32 or 64, in both. All NaNs have the same bits.
double as_real(Bits bits, unsigned width);
Bits from_real(double real, unsigned width);

/// The value of an operation. `width` is that of its first operand.
Bits compute(const Node& node, unsigned width, const std::array<Bits, 3>& operands);
/// Gives `values` one for each node. The first `known` are right already.
void evaluate(std::span<const Node> nodes, const Model& model, std::vector<Bits>& values,
              std::size_t known = 0);
/// The part of `nodes` that `root` needs.
Formula cone_of(std::span<const Node> nodes, Term root);

}  // namespace aprkit::detail::smt
