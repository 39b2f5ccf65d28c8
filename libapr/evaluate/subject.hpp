#pragma once

#include "evaluate/baseline.hpp"
#include "evaluate/coverage.hpp"
#include "evaluate/workshop.hpp"

namespace aprkit::detail {

/// The program under repair, with all that is known of it before any search.
struct Subject {
  /// With `needs_failure`, throws `Error` unless a test fails and runs code that may be patched.
  Subject(const Request& request, Monitor& monitor, bool needs_failure,
          const Scaffold& scaffold = {});

  Workshop workshop;
  Baseline baseline;
  ProbedBuild probed;
};

}  // namespace aprkit::detail
