#pragma once

#include <aprkit/plugin.hpp>

namespace aprkit::allrepair {

/// Offers every minimal set of mutations that meets the specification, the smallest first.
SearchEnd search_mutants(const RepairContext& context);

}  // namespace aprkit::allrepair
