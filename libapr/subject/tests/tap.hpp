#pragma once

// The Test Anything Protocol: a plan such as `1..3`, and a line with `ok` or `not ok` for each
// point.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/tests.hpp>

namespace aprkit::detail {

struct TapPoint {
  std::size_t number = 0;
  std::string description;
  /// `not_run` if it was skipped. A point that is marked TODO passes.
  TestOutcome outcome = TestOutcome::not_run;
};

struct TapStream {
  std::vector<TapPoint> points;
  /// It has the points that its plan promises, and did not bail out.
  bool is_complete = false;

  /// `not_run` if all of it was skipped.
  [[nodiscard]] TestOutcome outcome() const;
};

/// Empty unless the log has exactly one plan. Other lines, and indented subtests, are passed over.
std::optional<TapStream> parse_tap(std::string_view log);

/// Whatever its plans, and also if it has none.
bool has_failing_tap_point(std::string_view log);

/// A failing point as a test of its own, or all the other points together.
struct TapPart {
  std::vector<std::size_t> numbers;
  bool is_rest = false;

  /// For a run that failed as a whole, and printed this.
  [[nodiscard]] TestOutcome outcome_in(std::string_view log) const;
};

}  // namespace aprkit::detail
