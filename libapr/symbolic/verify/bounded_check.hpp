#pragma once

#include <optional>
#include <string>

#include <aprkit/report.hpp>

#include "symbolic/smt/solver.hpp"
#include "symbolic/verify/escapes.hpp"
#include "symbolic/verify/replayer.hpp"

namespace aprkit::detail::symbolic {

struct Verification {
  VerifyReport report;
  /// The solver's counterexample, also where the real program did not reproduce it.
  std::optional<TestCase> test = {};
  /// For changes that hold: how they may do so without mending anything.
  std::optional<Escape> escape = {};
  /// It is unknown because the subject runs into the bound where its reference does not.
  bool needs_spare_round = false;
};

inline Verification unknown(std::string reason) {
  return {{VerifyReport::Status::unknown, std::move(reason)}};
}

/// A verification condition to decide, and the means.
struct CheckRequest {
  VerificationProblem& problem;
  const Overlay& changes;
  VerificationCondition& condition;
  smt::Solver& solver;
  Replayer& replayer;
  const RunControl& run_control;
  /// On the run's clock.
  Seconds deadline;
};

/// It holds only if some run finishes, the engine can follow all that count, and real runs agree.
Verification decide(const CheckRequest& request);
/// Only the first step of that: a violation which the real program reproduces.
std::optional<Verification> find_violation(const CheckRequest& request);

/// The input for a person: `x = 3, y = 0`, with standard input in quotes.
std::string describe_input(const VerifyReport& report);

}  // namespace aprkit::detail::symbolic
