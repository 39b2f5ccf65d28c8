#pragma once

// The inputs from which new ones are made: those of the tests, and the examples.

#include <aprkit/differential.hpp>

#include "evaluate/prepared_subject.hpp"
#include "evidence/inputs/input_generator.hpp"

namespace aprkit::detail {

struct Seeds {
  /// Some of the tests' inputs, the failing ones first, and then some of the examples.
  std::vector<Sample> samples;
  /// Empty if there is nothing to make inputs from.
  InputGenerators generators;
  /// The most that the unpatched program may take for any input.
  std::int64_t most_steps = 0;
  Seconds time_limit{0};
};

/// For a subject with a driver. It tries the driver on the examples, and throws `Error` if its
/// command does not start. It warns if the command runs none of the program, or its output varies.
Seeds gather_seeds(const PreparedSubject& prepared);

}  // namespace aprkit::detail
