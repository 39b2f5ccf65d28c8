#pragma once

// The meaning of LLVM's arithmetic, for bounded checking and concolic runs alike.

#include <span>

#include "symbolic/lower/emitter.hpp"

namespace llvm {
class AtomicRMWInst;
class Instruction;
}  // namespace llvm

namespace aprkit::detail::symbolic {

/// Of a binary operator or a floating-point cast. Throws `Untranslatable` for another opcode.
Op operation_of(unsigned opcode);

/// Emits a comparison, `select`, cast or operator on numbers, whose result has `width`.
/// Throws `Untranslatable` for any other instruction.
Operand calculate(const llvm::Instruction& instruction, std::span<const Operand> operands,
                  unsigned width, Emitter& emit);

/// Whether the number is in one of the `llvm::FPClassTest` classes, as for `isnan`.
Operand is_of_class(Operand real, unsigned classes, Emitter& emit);

/// The value that the update leaves in memory.
Operand atomic_update(const llvm::AtomicRMWInst& update, Operand old, Operand given, Emitter& emit);

/// A floating-point number as an integer, which for a NaN may be any.
Operand bits_of_real(Operand real, Emitter& emit);

}  // namespace aprkit::detail::symbolic
