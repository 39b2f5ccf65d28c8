#pragma once

// What Clang's unoptimised IR tells of the C that it was made from.

#include <optional>
#include <utility>

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Instructions.h>

#include "symbolic/engine/code.hpp"

namespace aprkit::detail::symbolic {

/// Whether a load only moves bytes, which need not be set: the result of a function that returns
/// none, or the neighbours of a bit-field that is being written.
bool only_moves(const llvm::LoadInst& load);

/// `c ? puts(a) : puts(b);` merges two results, and uses neither.
bool is_used(const llvm::Value& value);

char passing_of(const llvm::Type& type);

/// The fault for which one of Clang's own checks goes to this block, if it does. lower.cpp turns on
/// those that need types which the IR has lost. The numbers are Clang's `SanitizerHandler`.
std::optional<std::pair<Hazard, const char*>> fault_at(const llvm::BasicBlock& block);

/// Clang subtracts two pointers as numbers.
bool is_distance(const llvm::User& user);

/// Null unless it is a branch to one of two blocks. If this is true, it goes to the first.
const llvm::Value* condition_of(const llvm::Instruction& instruction);

}  // namespace aprkit::detail::symbolic
