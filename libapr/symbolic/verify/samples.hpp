#pragma once

// Inputs for real runs.

#include <vector>

#include "symbolic/verify/model_finder.hpp"
#include "symbolic/verify/verification_condition.hpp"

namespace aprkit::detail::symbolic {

/// Models of `goal`, each of which takes a branch that those before it do not.
std::vector<smt::Model> covering_models(VerificationCondition& condition, ModelFinder& finder,
                                        Term goal, std::size_t most, Seconds limit);

/// Models of `goal` whose numbers lie at the limits of their types. No solver is asked.
std::vector<smt::Model> boundary_models(const VerificationCondition& condition, Term goal,
                                        std::size_t most);

}  // namespace aprkit::detail::symbolic
