#pragma once

#include <optional>
#include <span>
#include <string>

#include "evaluate/confirmer.hpp"

namespace aprkit::detail {

/// Runs a patch's tests on its build with probes, once for each of the first `fills` of
/// `fill_bytes`, and notes their coverage in `version`. Returns the name of one that fails there,
/// though it is not among those that are `failing` on the real build.
std::optional<std::string> cover_patch(const PreparedSubject& prepared, const Snapshot& probed,
                                       std::span<const std::string> failing, std::size_t fills,
                                       PatchedVersion& version);

}  // namespace aprkit::detail
