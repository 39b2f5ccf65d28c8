#pragma once

#include <aprkit/symbolic.hpp>

#include "symbolic/verify/harnessed_program.hpp"

namespace aprkit::detail::symbolic {

struct WovenCode {
  Code code;
  /// How many of the weaves did not compile.
  std::size_t left_out = 0;
};

WovenCode lower_variants(const HarnessedProgram& program, std::span<const Weave> weaves,
                         const RunControl& run_control);

}  // namespace aprkit::detail::symbolic
