#pragma once

#include <aprkit/behaviour.hpp>

#include "evaluate/confirmer.hpp"
#include "evidence/differential/differential_runner.hpp"
#include "evidence/differential/generated_tests.hpp"

namespace aprkit::detail {

/// What edits change on the samples of a subject that has a driver. Faults are left to the oracles,
/// which can confirm them.
BehaviourChange change_on_samples(DifferentialRunner& runner, const Subject& subject,
                                  const Candidate& edits, const PatchedVersion& version,
                                  GeneratedTests& tests);

}  // namespace aprkit::detail
