#pragma once

// The functions by which a program states its specification.

#include <algorithm>
#include <array>
#include <string_view>

namespace aprkit::detail::symbolic {

/// Where a run starts: the harness's function that calls the entry.
inline constexpr std::string_view start_function = "__aprkit_start";

/// Only if the program does not define it.
inline bool is_input_function(std::string_view name) {
  return name.starts_with("nondet_") || name.starts_with("__VERIFIER_nondet_");
}

inline bool is_assumption_function(std::string_view name) {
  return name == "__VERIFIER_assume" || name == "__CPROVER_assume";
}

inline bool is_assertion_function(std::string_view name) {
  constexpr std::array names{"assert", "__CPROVER_assert", "__VERIFIER_assert", "__VERIFIER_error",
                             "reach_error"};
  return std::ranges::find(names, name) != names.end();
}

}  // namespace aprkit::detail::symbolic
