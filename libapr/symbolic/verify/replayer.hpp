#pragma once

#include <memory>
#include <optional>
#include <string>

#include "symbolic/verify/concrete_heap.hpp"
#include "symbolic/verify/folding.hpp"
#include "symbolic/verify/verification_condition.hpp"

namespace aprkit::detail::symbolic {

struct Replay {
  /// What the program does wrong: "is killed by signal 6". Empty if it does nothing wrong.
  std::string misbehaviour = {};
  bool needs_sanitizers = false;
};

/// Runs inputs on real builds, which it makes when they are first needed.
class Replayer {
public:
  Replayer(const VerificationProblem& problem, const Request& request, RunControl& run_control);
  Replayer(const Replayer&) = delete;
  Replayer& operator=(const Replayer&) = delete;
  ~Replayer();

  /// For a problem with a heap: the one that later runs start from.
  void use_heap(std::unique_ptr<ConcreteHeap> heap) { heap_ = std::move(heap); }
  /// A test that a right program passes. Empty if the reference does not finish on the input.
  std::optional<TestCase> test_for(const Input& input);
  /// Runs the program with `changes`. `expected` is the hazard that the engine saw, if any. What
  /// varies from run to run does not count.
  Replay replay(const Overlay& changes, const TestCase& test, std::optional<Hazard> expected);
  /// The same on the plain build and the sanitized one, where the engine saw no failure.
  Replay try_out(const Overlay& changes, const TestCase& test);
  /// How the reference dies on an input on which the program, built alike, ends by itself.
  Replay replay_old_fault(const Input& input);
  /// Whether the program and its reference can be built with their harness.
  bool can_build();
  /// Where the compiler makes use of signed arithmetic not overflowing.
  [[nodiscard]] FoldedLines folded_lines(const HarnessedProgram& program,
                                         const Overlay& changes) const;
  /// For the checks of the specification, with a space before them.
  [[nodiscard]] std::string sanitizer_flags() const;

private:
  class Build;

  RunResult run(Build& build, Input input) const;
  /// Returns false if the compiler has no sanitizers.
  bool build_sanitized(std::unique_ptr<Build>& build, const HarnessedProgram& program);
  std::string misbehaviour(Build& build, const TestCase& test,
                           std::optional<Hazard> expected) const;

  std::string steady_misbehaviour(Build& build, const Overlay& changes, const TestCase& test,
                                  std::optional<Hazard> expected) const;
  Build& built(std::unique_ptr<Build>& build, const HarnessedProgram& program,
               const std::string& flags = "");

  const VerificationProblem& problem_;
  const Request& request_;
  RunControl& run_control_;
  std::unique_ptr<Build> program_;
  std::unique_ptr<Build> sanitized_;
  std::unique_ptr<Build> reference_;
  std::unique_ptr<Build> sanitized_reference_;
  std::unique_ptr<ConcreteHeap> heap_;
  std::optional<bool> can_build_;
  bool has_sanitizers_ = true;
};

}  // namespace aprkit::detail::symbolic
