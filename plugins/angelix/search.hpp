#pragma once

#include <aprkit/repairer.hpp>

namespace aprkit::angelix {

/// Takes groups of suspicious expressions through the levels of components, the likeliest first.
SearchEnd search(const RepairContext& context);

}  // namespace aprkit::angelix
