#include "symbolic/lower/arithmetic.hpp"

#include <map>
#include <utility>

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
