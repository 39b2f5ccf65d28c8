#pragma once

#include <aprkit/registry.hpp>

#include "options.hpp"

namespace aprkit::driver {

inline constexpr int exit_success = 0;
inline constexpr int exit_negative = 1;
inline constexpr int exit_unusable = 2;
inline constexpr int exit_undecided = 3;
inline constexpr int exit_fault = 4;

/// Runs the command that the options name, and returns the process's exit status.
int run_command(const Options& options, const Registry& registry);

}  // namespace aprkit::driver
