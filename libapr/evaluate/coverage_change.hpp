#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evaluate/mutant_schema.hpp"

namespace aprkit::detail {

/// How a candidate that passes the tests changes what they run. A correct patch seldom does much to
/// the tests that passed without it.
struct CoverageChange {
  /// Statements that no test runs any more, and those of them that ran where nothing failed.
  std::size_t lost = 0;
  std::size_t lost_from_passing = 0;
  /// Statements that no test ran before.
  std::size_t gained = 0;
  /// Of the passing tests that were run, the share that now takes another way through the edited
  /// files.
  double share_of_changed_tests = 0;
};

/// The sites that ran in a test, or in a slice of one, that passed.
std::vector<bool> sites_run_with_success(const PreparedSubject& prepared);

/// Weaves the candidates into `schema`, and runs them on the failing tests and the quickest of the
/// others. The result is empty for one that cannot be woven, or whose turn has not come in `time`.
std::vector<std::optional<CoverageChange>> measure_coverage_changes(
    const PreparedSubject& prepared, MutantSchema& schema, std::span<const Candidate> candidates,
    Seconds time);

}  // namespace aprkit::detail
