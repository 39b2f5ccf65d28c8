#pragma once

#include <string>

#include "helpers.hpp"

namespace aprkit::test {

/// For `main.c`, and a reference `good.c` if the specification names one.
Request request_for(const Folder& folder, const Specification& specification);
VerifyReport verify_source(const std::string& source, const Specification& specification);

/// `source` defines `long long f(int a, int b)`. Runs it natively for all a in -8..7 and b in 0..7.
/// The engine must prove that it gives those results, and find the one that is then falsified.
void check_against_native_runs(const std::string& source);

}  // namespace aprkit::test
