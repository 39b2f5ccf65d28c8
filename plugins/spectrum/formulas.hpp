#pragma once

#include <cmath>

namespace aprkit::spectrum {

/// How the tests divide over one statement. The formulas take at least one failing test to run it.
struct Spectrum {
  /// Tests that run the statement.
  double failing = 0;
  double passing = 0;
  /// All tests.
  double total_failing = 0;
  double total_passing = 0;
};

inline double ochiai(const Spectrum& tests) {
  return tests.failing / std::sqrt(tests.total_failing * (tests.failing + tests.passing));
}

inline double tarantula(const Spectrum& tests) {
  const double failing = tests.failing / tests.total_failing;
  const double passing = tests.passing == 0 ? 0 : tests.passing / tests.total_passing;
  return failing / (failing + passing);
}

/// With the exponent 2. A statement that exactly the failing tests run would score infinity; half
/// a test in the denominator keeps it finite and still first.
inline double dstar(const Spectrum& tests) {
  const double against = tests.passing + (tests.total_failing - tests.failing);
  return tests.failing * tests.failing / (against == 0 ? 0.5 : against);
}

inline double op2(const Spectrum& tests) {
  return tests.failing - (tests.passing / (tests.total_passing + 1));
}

inline double path_weight(const Spectrum& tests) { return tests.passing == 0 ? 1.0 : 0.1; }

}  // namespace aprkit::spectrum
