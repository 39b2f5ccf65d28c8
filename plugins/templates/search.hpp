#pragma once

#include <aprkit/repairer.hpp>

namespace aprkit::templates {

/// Tries the templates' candidates, likeliest first, and builds on those that fix some tests.
SearchEnd search(const RepairContext& context);

}  // namespace aprkit::templates
