#pragma once

// What the extent of a patch's differences says of the patch, whichever side of each is right.

#include <optional>

#include <aprkit/report.hpp>

#include "evaluate/confirmer.hpp"
#include "evidence/exploration/explorer.hpp"

namespace aprkit::detail::exploration {

struct Extent {
  /// A doubt, or support if the patch changes little but inputs like those that it is to mend.
  std::optional<Evidence> finding = {};
  /// It ends the fault on each of the many generated inputs that had one in its code.
  bool cures_faults = false;
};

/// For a patch that mends a test. `change` sums `explored` up.
Extent extent_of(const Explored& explored, const BehaviourChange& change, const TurnFinder& turns,
                 const ProgramRecord& program, const PatchedProbes& probes);

}  // namespace aprkit::detail::exploration
