#pragma once

#include <chrono>
#include <cstddef>

#include "forest.hpp"

namespace aprkit::angelix {

/// For one test.
struct Bounds {
  std::size_t runs;
  std::size_t paths;
  /// In one path.
  std::size_t evaluations;
  std::chrono::duration<double> time = std::chrono::hours(1);
};

/// The course in which every place of the group has its original expression.
AngelicPlan original_course(const Group& group);

/// Looks for values with which the test passes. It starts from the original expressions and their
/// nearest neighbours, and from there changes one decision at a time, first in the runs that get
/// furthest through the expected output. Each path that it returns was seen to pass.
Tree explore(Concolic& concolic, const Group& group, Test test, Bounds bounds);

}  // namespace aprkit::angelix
