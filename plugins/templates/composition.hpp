#pragma once

#include <span>
#include <vector>

#include <aprkit/repairer.hpp>

#include "family.hpp"

namespace aprkit::templates {

/// Looks for several of `proposals` that pass every test together. It keeps those that fix some
/// failing tests or bring their output closer, and break nothing, and adds to the best of them.
/// Each step tries `most` of them: the likeliest, and after the first mostly those nearby.
/// Failing that, and given more than so many, it tries pairs on nearby lines, which may help only
/// together.
std::vector<Proposal> compose(const RepairContext& context, std::span<const Proposal> proposals,
                              std::size_t most);

}  // namespace aprkit::templates
