#pragma once

#include <string>

#include "source/syntax/records.hpp"

namespace aprkit::detail::symbolic {

/// What a unit's compiler and flags mean for a proof.
struct FlagEffects {
  /// A flag that may change what the program does, and that the engine does not know; else empty.
  std::string unknown_flag;
  bool is_clang = false;
  bool is_optimized = false;
  /// The C library checks the room in member arrays, under `_FORTIFY_SOURCE`.
  bool is_fortified = false;
  /// The optimizer takes objects of different types to be apart.
  bool relies_on_aliasing = false;
  /// Each floating-point operation is rounded by itself, as IEEE 754 says.
  bool has_exact_reals = true;
};

FlagEffects effects_of_flags(const CompileCommand& command);

}  // namespace aprkit::detail::symbolic
