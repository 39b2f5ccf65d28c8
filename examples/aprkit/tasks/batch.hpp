#pragma once

#include <aprkit/registry.hpp>

#include "../options.hpp"

namespace aprkit::driver {

/// `aprkit batch`. Returns the exit status.
int run_batch(const Options& options, const Registry& registry);

}  // namespace aprkit::driver
