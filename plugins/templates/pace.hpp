#pragma once

#include <chrono>
#include <cstddef>
#include <span>

#include <aprkit/tests.hpp>

namespace aprkit::templates {

/// How much to do at a time, given what builds and runs cost. Efforts and costs are in edits that
/// are woven and run. Times count only by their order of magnitude, so that a search is repeatable.
struct Pace {
  static Pace of(std::span<const Test> failing, std::chrono::duration<double> build);

  /// Whether a run costs more than weaving an edit does.
  bool has_slow_tests = false;
  double cost_of_build = 60;
  /// The fix is often among the first few edits.
  std::size_t first_batch = 192;
  double greatest_effort = 3000;
  /// A passing candidate waits this long for a likelier one.
  double patience = 5000;
};

}  // namespace aprkit::templates
