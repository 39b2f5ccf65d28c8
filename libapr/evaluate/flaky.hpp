#pragma once

#include <span>

#include "evaluate/baseline.hpp"

namespace aprkit::detail {

/// Runs the unpatched program several times on a test whose outcome is in doubt, and marks it as
/// flaky and not run if that varies.
void recheck(const BuildRunner& runner, Worker& worker, TestRecord& test);

/// Repeats the tests once, and then for a time that is small beside the set-up: failing tests
/// first, since they steer the search. One that differs is marked as flaky and not run, or as
/// failing if only the addresses make it differ.
void repeat_tests(const BuildRunner& runner, std::span<TestRecord> tests, Repeats repeats);

/// Moves the tests that are marked as not run to `Baseline::set_aside`, and numbers the rest.
/// Warns of those that are flaky. Throws `Error` if none is left.
void set_aside_unusable(Baseline& baseline, RunControl& run_control);

}  // namespace aprkit::detail
