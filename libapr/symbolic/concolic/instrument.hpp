#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "symbolic/engine/code.hpp"

namespace llvm {
class Module;
}

namespace aprkit::detail::concolic {

/// What an instrumented instruction means, in the bounded checker's own code. The first
/// temporaries are its operands. A branch is an assertion's hazard for each condition that it
/// tests.
struct Recipe {
  std::vector<std::uint8_t> operand_widths;
  std::vector<symbolic::Instruction> instructions;
  std::uint32_t temporaries = 0;
  symbolic::Operand result;
};

/// By an event's kind, counted from `aprkit_first_recipe`.
using Recipes = std::deque<Recipe>;

/// Gives each integer of up to 64 bits a shadow, kept by calls to runtime/shadow.h. The module must
/// be unoptimised. Functions of the runtime are left alone.
void instrument(llvm::Module& module, Recipes& recipes);

}  // namespace aprkit::detail::concolic
