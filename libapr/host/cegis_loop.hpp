#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>

#include "host/registry/selection.hpp"
#include "symbolic/verify/verifier.hpp"

namespace aprkit::detail {

/// Stands between a specification and a pipeline that knows only tests. It makes tests of the
/// specification, verifies patches, and learns a test from each one that it refutes. It outlives
/// the sessions that it serves, and its clock covers them all.
class CegisLoop {
public:
  /// Finds a first counterexample. With `needs_violation`, throws `Error` if there is none and the
  /// user has no tests either. Throws `Interrupted` too.
  CegisLoop(const Request& request, bool needs_violation, const std::shared_ptr<Log>& log);
  /// One that has also explored, for work that takes a single session. Null without a
  /// specification.
  static std::unique_ptr<CegisLoop> with_tests(const Request& request, bool needs_violation,
                                               const std::shared_ptr<Log>& log);

  [[nodiscard]] RunControl& clock() { return clock_; }
  [[nodiscard]] symbolic::VerificationProblem& problem() { return verifier_.problem(); }
  /// Whether the unpatched program really fails a test.
  [[nodiscard]] bool has_failing_test() const { return has_failing_test_; }
  /// Adds tests that take the program's branches.
  void explore();

  /// The request for the next session, with this share of the time that is left.
  const Request& round(double share);
  [[nodiscard]] Harness harness();
  [[nodiscard]] Chosen oracle() const { return {&oracle_, {}}; }
  [[nodiscard]] bool has_judged(const Patch& patch) const { return judged_.contains(patch.diff); }
  /// Both since the round began. A new round repeats the search, so more tests are awaited first.
  [[nodiscard]] bool has_learned() const { return first_new_test_.has_value(); }
  [[nodiscard]] bool wants_new_round() const;

private:
  class ProofOracle;

  /// Returns false if it has the test already.
  bool add(TestCase test, std::string_view kind);
  Judgement judge(const Overlay& changes, const std::string& diff);

  const Request& request_;
  Request round_;
  RunControl clock_;
  symbolic::Verifier verifier_;
  ComponentRecord oracle_;
  std::vector<TestCase> tests_;
  std::set<std::string> judged_;
  bool has_failing_test_ = false;
  bool needs_sanitizers_ = false;
  Seconds round_start_{0};
  std::optional<Seconds> first_new_test_;
};

}  // namespace aprkit::detail
