#pragma once

// Chooses, once each has run, the tests that a patch is held to.

#include <string>
#include <vector>

#include "evaluate/baseline.hpp"

namespace aprkit::detail {

/// The cases of a test stand in for it if, each run alone, they tell the same story. Cases that
/// depend on each other do not, and then the test stays whole.
void choose_between_wholes_and_cases(Baseline& baseline, RunControl& run_control);

/// Replaces a failing test that prints TAP by one test for each failing point, and one for the
/// rest. Each runs the whole program. They are numbered from `first_index`.
void split_at_tap_points(Baseline& baseline, std::size_t first_index);

/// Moves the failing tests that `fix` does not name to `Baseline::excused`. Throws `Error` if one
/// of its entries names no failing test.
void excuse_others(Baseline& baseline, const std::vector<std::string>& fix);

/// A test command that aprkit stopped for its use of memory, output or processes may well pass for
/// the user. Where another test fails by itself, such tests are moved to `Baseline::excused`.
void excuse_those_over_limits(Baseline& baseline);

}  // namespace aprkit::detail
