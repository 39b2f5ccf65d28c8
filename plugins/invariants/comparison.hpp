#pragma once

// Holds a patched program to what is known of the unpatched one.

#include <optional>
#include <vector>

#include "study.hpp"

namespace aprkit::invariants {

/// What became of one invariant of the unpatched program's passing runs.
struct Fate {
  const Point* point;
  const Invariant* invariant;
  /// The patched program has the point and the variables, and some run came there.
  bool is_checked = false;
  /// Of the patched program.
  bool is_proved = false;
  /// Where the unpatched program breaks it.
  std::optional<Test> broken_by_failing_test = {};
  bool is_broken_by_input = false;
  /// The patched program breaks it on a test that failed before.
  bool is_broken_by_fix = false;
  /// The simplest run on which the patched program breaks it.
  std::optional<Study::Origin> broken_after = {};
};

/// `before` has been learned from some of the runs of `old`. Both studies have made the same runs.
/// With a generator, `patched` gets more where a proof fails.
std::vector<Fate> compare(const Knowledge& before, const Study& old, Study& patched,
                          Generator* generator, const Context& context, Solver& solver);

}  // namespace aprkit::invariants
