#pragma once

#include <optional>
#include <span>

#include <aprkit/edit.hpp>

#include "units.hpp"

namespace aprkit::grafter {

/// The change from `before` to `after`, made to `clone` in its own names. Empty if the clone has no
/// counterpart of what changes. All but `after` are of the unpatched program.
std::optional<Candidate> port_fix(const Unit& before, const Unit& after, const Unit& clone);

}  // namespace aprkit::grafter
