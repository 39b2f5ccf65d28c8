#pragma once

// The checks of a review that need its builds or its coverage. Each has a file of its own.

#include "review/review.hpp"

namespace aprkit::detail {

/// Runs the new source against the old tests, and the new tests against the old source. Sets
/// `mended` and `may_mend_any`.
void review_test_changes(PatchUnderReview& patch, Findings& findings);

/// Code that passing tests ran, and that none runs now.
void review_lost_coverage(const PatchUnderReview& patch, Findings& findings);
/// Changed lines that no test runs, and changed files that aprkit cannot read.
void review_untested_code(const PatchUnderReview& patch, Findings& findings);

void review_warnings(const PatchUnderReview& patch, Findings& findings);

/// Tries the patch without each of its parts. Sets `are_all_parts_needed` and `unneeded`.
void review_parts(PatchUnderReview& patch, Findings& findings);

}  // namespace aprkit::detail
