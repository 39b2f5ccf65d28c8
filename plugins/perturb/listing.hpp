#pragma once

#include <span>
#include <string>

#include "explorer.hpp"

namespace aprkit::perturb {

/// Each line of source that has points, with a mark and a figure under each.
std::string annotate(std::span<const Point> points, const Exploration& exploration);
/// The members `points` and `stats`.
std::string to_json(std::span<const Point> points, const Exploration& exploration);

}  // namespace aprkit::perturb
