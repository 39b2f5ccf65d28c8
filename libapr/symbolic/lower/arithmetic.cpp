#include "symbolic/lower/arithmetic.hpp"

#include <map>
#include <tuple>
#include <utility>

#include <llvm/ADT/FloatingPointMode.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>

#include "symbolic/lower/linker.hpp"

namespace aprkit::detail::symbolic {
namespace {

using Opcode = llvm::Instruction;

Operand compare(const llvm::ICmpInst& comparison, Operand left, Operand right, Emitter& emit) {
  const auto predicate = comparison.getPredicate();
  if (comparison.isEquality()) {
    const Operand same = emit.test(Op::equal, left, right);
    return comparison.isTrueWhenEqual() ? same : emit.negation(same);
  }
  if (llvm::ICmpInst::isGT(predicate) || llvm::ICmpInst::isLE(predicate)) std::swap(left, right);
  const Operand less = emit.test(comparison.isSigned() ? Op::signed_less : Op::less, left, right);
  return comparison.isTrueWhenEqual() ? emit.negation(less) : less;
}

/// A predicate's bits say whether it holds for equal, greater, less and unordered operands.
Operand compare(const llvm::FCmpInst& comparison, Operand first, Operand second, Emitter& emit) {
  const bool if_unordered = (comparison.getPredicate() & 8U) != 0;
  const unsigned ordered =
      if_unordered ? comparison.getInversePredicate() : comparison.getPredicate();
  Operand holds = Emitter::number(0, 1);
  const auto allow = [&](unsigned bit, Op op, Operand left, Operand right) {
    if ((ordered & bit) != 0) holds = emit.binary(Op::bit_or, holds, emit.test(op, left, right));
  };
  allow(1, Op::float_equal, first, second);
  allow(2, Op::float_less, second, first);
  allow(4, Op::float_less, first, second);
  return if_unordered ? emit.negation(holds) : holds;
}

}  // namespace

Op operation_of(unsigned opcode) {
  static const std::map<unsigned, Op> operations{{Opcode::Add, Op::add},
                                                 {Opcode::Sub, Op::subtract},
                                                 {Opcode::Mul, Op::multiply},
                                                 {Opcode::UDiv, Op::divide},
                                                 {Opcode::SDiv, Op::signed_divide},
                                                 {Opcode::URem, Op::remainder},
                                                 {Opcode::SRem, Op::signed_remainder},
                                                 {Opcode::Shl, Op::shift_left},
                                                 {Opcode::LShr, Op::shift_right},
                                                 {Opcode::AShr, Op::signed_shift_right},
                                                 {Opcode::And, Op::bit_and},
                                                 {Opcode::Or, Op::bit_or},
                                                 {Opcode::Xor, Op::bit_xor},
                                                 {Opcode::FAdd, Op::float_add},
                                                 {Opcode::FSub, Op::float_subtract},
                                                 {Opcode::FMul, Op::float_multiply},
                                                 {Opcode::FDiv, Op::float_divide},
                                                 {Opcode::FPExt, Op::float_resize},
                                                 {Opcode::FPTrunc, Op::float_resize},
                                                 {Opcode::SIToFP, Op::float_from_signed},
                                                 {Opcode::UIToFP, Op::float_from_unsigned}};
  const auto found = operations.find(opcode);
  if (found == operations.end())
    throw Untranslatable(std::string("the instruction ") + Opcode::getOpcodeName(opcode));
  return found->second;
}

Operand is_of_class(Operand real, unsigned classes, Emitter& emit) {
  const unsigned fraction = real.width == 32 ? 23 : 52;
  const Bits sign = Bits{1} << (real.width - 1U);
  const Bits least_normal = Bits{1} << fraction;
  const Bits infinity = sign - least_normal;
  const Bits quiet = infinity + (least_normal / 2);
  Operand holds = Emitter::number(0, 1);
  const auto allow = [&](unsigned which, Operand bits, Bits first, Bits end) {
    if ((classes & which) != 0)
      holds = emit.binary(Op::bit_or, holds,
                          emit.test(Op::less, emit.binary(Op::subtract, bits, first), end - first));
  };
  const Operand magnitude = emit.binary(Op::bit_and, real, sign - 1);
  allow(llvm::fcSNan, magnitude, infinity + 1, quiet);
  allow(llvm::fcQNan, magnitude, quiet, sign);
  for (const auto& [both, first, end] : {std::tuple(llvm::fcZero, Bits{0}, Bits{1}),
                                         std::tuple(llvm::fcSubnormal, Bits{1}, least_normal),
                                         std::tuple(llvm::fcNormal, least_normal, infinity),
                                         std::tuple(llvm::fcInf, infinity, infinity + 1)}) {
    allow(both & llvm::fcPositive, real, first, end);
    allow(both & llvm::fcNegative, real, sign + first, sign + end);
  }
  return holds;
}

Operand bits_of_real(Operand real, Emitter& emit) {
  const Operand is_nan = is_of_class(real, llvm::fcNan, emit);
  emit.hazard(Hazard::unspecified, is_nan, "the sign of a NaN");
  return emit.compute(Op::ite, real.width,
                      {is_nan, {0, Operand::Kind::undefined, real.width}, real});
}

Operand atomic_update(const llvm::AtomicRMWInst& update, Operand old, Operand given,
                      Emitter& emit) {
  using Update = llvm::AtomicRMWInst;
  switch (update.getOperation()) {
    case Update::Xchg: return given;
    case Update::Add: return emit.binary(Op::add, old, given);
    case Update::Sub: return emit.binary(Op::subtract, old, given);
    case Update::And: return emit.binary(Op::bit_and, old, given);
    case Update::Or: return emit.binary(Op::bit_or, old, given);
    case Update::Xor: return emit.binary(Op::bit_xor, old, given);
    case Update::Nand: return emit.negation(emit.binary(Op::bit_and, old, given));
    default: throw Untranslatable("an atomic minimum, maximum or floating-point sum");
  }
}

Operand calculate(const llvm::Instruction& instruction, std::span<const Operand> operands,
                  unsigned width, Emitter& emit) {
  if (instruction.getNumOperands() > 0 && instruction.getOperand(0)->getType()->isVectorTy())
    throw Untranslatable("vector arithmetic");
  switch (const unsigned opcode = instruction.getOpcode()) {
    case Opcode::ICmp:
      return compare(llvm::cast<llvm::ICmpInst>(instruction), operands[0], operands[1], emit);
    case Opcode::FCmp:
      return compare(llvm::cast<llvm::FCmpInst>(instruction), operands[0], operands[1], emit);
    case Opcode::Select: return emit.compute(Op::ite, width, {operands.begin(), operands.end()});
    case Opcode::Trunc:
    case Opcode::ZExt:
    case Opcode::SExt: return emit.resize(operands[0], width, opcode == Opcode::SExt);
    case Opcode::FPToSI:
    case Opcode::FPToUI: return emit.to_whole(operands[0], width, opcode == Opcode::FPToSI);
    case Opcode::FNeg: return emit.binary(Op::bit_xor, operands[0], Bits{1} << (width - 1));
    default: {
      const Op op = operation_of(opcode);
      if (instruction.isCast()) return emit.compute(op, width, {operands[0]});
      const auto* checked = llvm::dyn_cast<llvm::OverflowingBinaryOperator>(&instruction);
      return emit.arithmetic(op, operands[0], operands[1],
                             checked != nullptr && checked->hasNoSignedWrap());
    }
  }
}

}  // namespace aprkit::detail::symbolic
