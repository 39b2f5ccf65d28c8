#pragma once

// What a proof takes for granted, and what it leaves out whatever the input is.

#include <string>
#include <vector>

#include "symbolic/verify/verification_condition.hpp"

namespace aprkit::detail::symbolic {

std::vector<std::string> assumptions_of(const VerificationProblem& problem, const Runs& runs);

/// A sentence; empty if there is nothing.
std::string gap_in_harness(const VerificationProblem& problem,
                           const VerificationCondition& condition);

}  // namespace aprkit::detail::symbolic
