#pragma once

// What a proof takes for granted, and what it leaves out whatever the input is.

#include <string>
#include <vector>

#include "symbolic/verify/verification_condition.hpp"

namespace aprkit::detail::symbolic {

/// The entry and all that it calls by name, the nearest first.
std::vector<std::string> functions_reached(const std::string& entry, const Outline& outline);

std::vector<std::string> assumptions_of(const VerificationProblem& problem,
                                        const VerificationCondition& condition);

/// A sentence; empty if there is nothing.
std::string gap_in_harness(const VerificationProblem& problem,
                           const VerificationCondition& condition);

}  // namespace aprkit::detail::symbolic
