#pragma once

#include <string>
#include <vector>

#include "symbolic/engine/code.hpp"

namespace aprkit::detail::symbolic {

/// Appends instructions to a routine's last block. It knows C's arithmetic, and nothing of LLVM.
class Emitter {
public:
  explicit Emitter(Routine& routine) : routine_(routine) {}

  /// Of the instructions that follow.
  Place place;
  std::uint32_t scope = 0;

  static Operand number(Bits value, unsigned width) {
    return {value & smt::all_ones(width), Operand::Kind::number, static_cast<std::uint8_t>(width)};
  }
  Operand temporary(unsigned width);
  /// A width of 0 gives no result.
  Operand act(Action action, unsigned width, std::vector<Operand> operands, unsigned detail = 0);
  Operand compute(Op op, unsigned width, std::vector<Operand> operands, unsigned detail = 0);
  /// The instruction that was appended last.
  Instruction& last() { return routine_.blocks.back().instructions.back(); }
  void hazard(Hazard kind, Operand condition, std::string cause);

  Operand binary(Op op, Operand left, Operand right) {
    return compute(op, left.width, {left, right});
  }
  Operand binary(Op op, Operand left, Bits right) {
    return binary(op, left, number(right, left.width));
  }
  Operand test(Op op, Operand left, Operand right) { return compute(op, 1, {left, right}); }
  Operand test(Op op, Operand left, Bits right) {
    return test(op, left, number(right, left.width));
  }
  Operand negation(Operand value) { return compute(Op::bit_not, value.width, {value}); }
  Operand resize(Operand value, unsigned width, bool is_signed = false);
  /// `whole` with `part` from bit `from` up.
  Operand insert(Operand whole, Operand part, unsigned from);

  /// With the hazards that it has. `is_signed`: whether C leaves its overflow undefined.
  Operand arithmetic(Op op, Operand left, Operand right, bool is_signed);
  /// Whether an addition, subtraction or multiplication does not fit.
  Operand overflows(Op op, Operand left, Operand right, bool is_signed);
  Operand to_whole(Operand real, unsigned width, bool is_signed);
  /// The same order as that of addresses, also just before an object.
  Operand comparable(Operand pointer) { return binary(Op::bit_xor, pointer, bias); }
  Operand to_integer(Operand pointer) { return binary(Op::subtract, comparable(pointer), bias); }
  Operand to_pointer(Operand address) { return comparable(binary(Op::add, address, bias)); }

private:
  static constexpr Bits bias = Bits{1} << (offset_bits - 1);

  Routine& routine_;
};

}  // namespace aprkit::detail::symbolic
