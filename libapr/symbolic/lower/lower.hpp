#pragma once

// From C, through LLVM IR, to the symbolic engine's code.

#include <span>
#include <string>
#include <vector>

#include "source/syntax/front_end.hpp"
#include "symbolic/engine/code.hpp"

namespace aprkit::detail::symbolic {

struct Lowered {
  /// Only of use without errors.
  Code code;
  std::vector<CompileError> errors;
};

/// Links the units with each other, and with the model of the C library. Left shifts that overflow
/// cost a fork each, and so are only seen with `checks_shifts`.
Lowered lower(std::span<const CompileCommand> commands, const SourceView& view, bool checks_shifts);

}  // namespace aprkit::detail::symbolic
