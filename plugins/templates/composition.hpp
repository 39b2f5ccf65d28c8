#pragma once

#include <span>
#include <vector>

#include <aprkit/repairer.hpp>

#include "family.hpp"

namespace aprkit::templates {

/// Looks for several of `proposals` that pass every test together. It keeps those that fix some
/// failing tests or bring their output closer, and break nothing, and adds to the best of them.
std::vector<Proposal> compose(const RepairContext& context, std::span<const Proposal> proposals);

}  // namespace aprkit::templates
