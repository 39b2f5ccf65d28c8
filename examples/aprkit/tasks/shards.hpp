#pragma once

#include <aprkit/report.hpp>

#include "../options.hpp"

namespace aprkit::driver {

/// Runs each shard of the search as a task. Their patches are then built and assessed here,
/// together, so that the verdicts allow for rivals from other shards.
RepairReport repair_in_shards(const Options& options, const Registry& registry);

}  // namespace aprkit::driver
