#pragma once

#include <memory>
#include <string>

#include "subject/build/build.hpp"
#include "subject/tests/test_suite.hpp"

namespace aprkit::detail {

/// The name of the reproducer's test. Those of its neighbours begin with it too.
inline constexpr const char* reproducer_name = "crash";

/// Makes tests of a shell command that crashes, and adds them to `others`, which may be null.
///
/// The command itself passes once it no longer crashes, whatever its exit status. So that leaving
/// early is no fix, it is also run on *neighbours*: small changes to the file that it reads, or
/// else to its last word. One on which the unpatched program succeeds must print the same as it
/// did. One that it rejects must still be rejected, and one on which it has the same fault must
/// lose it.
std::unique_ptr<TestSuite> with_reproducer(std::string command, const Build& build,
                                           std::unique_ptr<TestSuite> others);

}  // namespace aprkit::detail
