#pragma once

#include <functional>
#include <vector>

#include <aprkit/context.hpp>

#include "units.hpp"

namespace aprkit::grafter {

struct Pair {
  const Unit* first;
  const Unit* second;
  double similarity;
};

/// Clones of which the first is `wanted`, the most similar first. A pair within another is left
/// out. It reads the option `similarity`, and stops early if the component's time runs out.
std::vector<Pair> find_clones(std::span<const Unit> units,
                              const std::function<bool(const Unit&)>& wanted,
                              const Context& context);

}  // namespace aprkit::grafter
