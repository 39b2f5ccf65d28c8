#pragma once

#include <span>
#include <vector>

#include <aprkit/instrument.hpp>

#include "points.hpp"

namespace aprkit::perturb {

struct Tally {
  /// Its evaluations in all tests: the runs that there could be.
  std::size_t space = 0;
  std::size_t successes = 0;
  std::size_t wrong = 0;
  /// Crashes, and runs that did not end.
  std::size_t exceptions = 0;

  [[nodiscard]] std::size_t runs() const { return successes + wrong + exceptions; }
  [[nodiscard]] bool is_exhaustive() const { return runs() == space; }
};

struct Bounds {
  /// Of each point; 0 for all.
  std::size_t samples = 0;
  /// Without it, each perturbation gets a process of its own.
  bool is_fast = true;
  /// Of the time that is left.
  double share = 0.9;
};

struct Exploration {
  /// By point.
  std::vector<Tally> tallies;
  /// Those that pass with the probes.
  std::size_t tests = 0;
  /// An index out of bounds, or an overflow, was an exception.
  bool traps = false;
  /// The runs that were really made, and their time.
  std::size_t executions = 0;
  std::chrono::duration<double> time{0};
};

/// Runs the tests, each time with one evaluation of one point changed. The points take turns, and
/// each goes through its evaluations in a random order, so what time allows is a fair sample.
Exploration explore(const Context& context, InstrumentedBuild& instrumented,
                    std::span<const Point> points, std::span<const Test> tests,
                    const Bounds& bounds);

}  // namespace aprkit::perturb
