#pragma once

#include <string>
#include <vector>

#include "planted_faults.hpp"

namespace bench {

/// A C program whose entry `check` takes `a` in -8..7 and `b` in 0..7, and ignores other inputs.
/// It has blanks, which are filled in once real runs have shown what values reach them.
struct ProgramDraft {
  /// `@N` stands for a condition on the unsigned `seen`, which sets off fault N. `@R` stands for a
  /// statement about the unsigned `result`.
  std::string text;
  /// Some input reaches the last one.
  std::vector<const FaultKind*> faults;
  /// For the compiler.
  std::vector<std::string> flags = {};
};

/// A seed gives the same program on every machine.
ProgramDraft random_program(unsigned seed);

/// What the program `csmith` makes of the seed, with an assertion on its checksum.
ProgramDraft csmith_program(unsigned seed);

}  // namespace bench
