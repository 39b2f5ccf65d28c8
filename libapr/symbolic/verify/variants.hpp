#pragma once

#include <aprkit/symbolic.hpp>

#include "symbolic/verify/specimen.hpp"

namespace aprkit::detail::symbolic {

struct WovenCode {
  Code code;
  /// How many of the weaves did not compile.
  std::size_t left_out = 0;
};

WovenCode lower_variants(const Specimen& program, std::span<const Weave> weaves,
                         const Monitor& monitor);

}  // namespace aprkit::detail::symbolic
