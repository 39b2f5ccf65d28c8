#pragma once

#include <vector>

#include "symbolic/verify/bounded_check.hpp"

namespace aprkit::detail::symbolic {

/// Holds a program, and changed versions of it, to its specification. It throws `Interrupted` when
/// the run's time is up.
class Verifier {
public:
  /// Throws `Error` for files or a specification that cannot be used.
  /// `versions` and `allows_heap` are as for the problem.
  Verifier(const LooseFiles& files, const Request& request, RunControl& run_control,
           const std::optional<Versions>& versions = std::nullopt, bool allows_heap = false)
      : problem_(files, request, run_control, versions, allows_heap),
        run_control_(run_control),
        solver_(run_control),
        replayer_(problem_, request, run_control) {}

  [[nodiscard]] VerificationProblem& problem() { return problem_; }
  [[nodiscard]] const Replayer& replayer() const { return replayer_; }

  /// With changes, it holds only if it also finishes wherever `VerificationCondition::domain` asks
  /// for that.
  Verification verify(const Overlay& changes, Seconds limit);
  /// Tests that take the program's branches, failing ones first.
  std::vector<TestCase> explore(Seconds limit);

private:
  /// For the program as written, where its inputs are a heap.
  Verification verify_on_heap(Seconds deadline);

  VerificationProblem problem_;
  RunControl& run_control_;
  smt::Solver solver_;
  Replayer replayer_;
};

}  // namespace aprkit::detail::symbolic
