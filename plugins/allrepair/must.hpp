#pragma once

#include <aprkit/plugin.hpp>

namespace aprkit::allrepair {

/// The statements of which every repair of one failing test changes at least one. A repair here
/// changes expressions, and neither adds a statement nor assigns to another variable.
Ranking must_set(const LocalizeContext& context);

}  // namespace aprkit::allrepair
