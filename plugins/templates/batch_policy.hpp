#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>

#include <aprkit/tests.hpp>

namespace aprkit::templates {

/// In edits that are woven and run.
struct Costs {
  double build = 60;
  /// Weaving a hole, and running the first few classes of a slice of its terms.
  double slice = 4;
  double condition = 0.008;
  double value = 0.08;
  /// One of a hole's runs.
  double run = 0.08;
  /// A batch has at least this share of its effort, to be worth its build.
  double least_batch = 0.125;
};

/// How much to do at a time, given what builds and runs cost. Efforts are as `Costs`. Times count
/// only by their order of magnitude, so that a search is repeatable.
struct BatchPolicy {
  static BatchPolicy of(std::span<const Test> failing, std::chrono::duration<double> build);
  /// Takes in what a later build took.
  void adapt(std::chrono::duration<double> build);
  /// Takes in what a candidate took, on average.
  void note_runs(std::chrono::duration<double> each);

  /// Whether runs or builds take long enough for a person to notice each.
  [[nodiscard]] bool is_slow() const { return seconds_a_run > 0; }

  double seconds_a_run = 0;
  /// Builds are so slow that one should serve several batches.
  bool weaves_ahead = false;
  Costs costs;
  /// The fix is often among the first few edits.
  std::size_t first_batch = 192;
  /// How many edits are run before a look at what has passed.
  std::size_t round = SIZE_MAX;
  /// Of one test, for one slice of a hole.
  std::size_t most_runs = SIZE_MAX;
  double greatest_effort = 3000;
  /// A passing candidate waits this long for a likelier one.
  double patience = 5000;
};

}  // namespace aprkit::templates
