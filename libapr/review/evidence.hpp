#pragma once

// Gives each finding a place and a next step.

#include "evaluate/confirmer.hpp"

namespace aprkit::detail {

/// For a confirmation that has found one.
Evidence evidence_of_defect(const Confirmation& confirmation, const Patch& patch);

/// Fills in what the oracles have left open, once the patch has its verdict. If low odds make it
/// `suspect`, the findings that speak against it become doubts.
void complete_evidence(Patch& patch);

}  // namespace aprkit::detail
