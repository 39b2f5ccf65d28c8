#pragma once

// How a report words what two versions did on a command, and the test that it makes of that.

#include <string>
#include <string_view>

#include <aprkit/behaviour.hpp>

namespace aprkit::detail {

/// Sets `before` and `after`. Long outputs are shown from the first line in which they differ.
void show_outcomes(const Run& before, const Run& after, Difference& difference);

/// A shell script that runs the difference's replay, and passes if that does what `expected` did.
/// `other` is what the other version did.
std::string script_for(const Difference& difference, const Run& expected, const Run& other,
                       bool with_errors);

/// "crashes (signal 11)".
std::string describe_fault(const Run& run);

}  // namespace aprkit::detail
