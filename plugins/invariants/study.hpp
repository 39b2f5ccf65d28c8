#pragma once

#include <optional>
#include <vector>

#include <aprkit/behaviour.hpp>
#include <aprkit/trace.hpp>

#include "generator.hpp"
#include "invariant.hpp"

namespace aprkit::invariants {

/// From the component's options.
Settings settings_of(const Context& context);

/// Points with what holds there.
struct Knowledge {
  Recording recording;
  /// By point.
  std::vector<Findings> findings;
  /// Of inference alone.
  std::chrono::duration<double> time{0};
};

/// Infers from the runs that `is_used` picks. If the component's time runs out, later points are
/// left without findings.
Knowledge learn(Recording recording, const std::function<bool(std::size_t run)>& is_used,
                const Context& context);

/// Proves what it can of each function. Returns arguments that may refute some of the rest.
std::vector<Arguments> prove_all(Knowledge& knowledge, Program program, const Context& context,
                                 Solver& solver);

/// The runs of some functions of one version of the program.
class Study {
public:
  struct Origin {
    /// One of these is set.
    std::optional<Test> test = {};
    std::optional<Input> input = {};
    /// The test is a generated input, so nothing says that its outcome is right.
    bool is_generated = false;
    /// It is a failing test, or was made from one and is changed by the patch.
    bool shows_bug = false;
  };

  Study(const Context& context, const std::function<bool(Function)>& wanted,
        const Candidate& edits = {});

  [[nodiscard]] Program program() const { return tracer_.program(); }
  /// By run.
  [[nodiscard]] const std::vector<Origin>& origins() const { return origins_; }
  [[nodiscard]] bool has_finished(std::size_t run) const {
    return origins_[run].test || runs_[run].outcome == TestOutcome::passed;
  }
  /// Those of which the program was seen to do right: a test that passed, or an input that
  /// finished.
  [[nodiscard]] bool has_passed(std::size_t run) const;

  void run_tests();
  void run_generated_tests(std::span<const GeneratedTest> generated);
  void run_inputs(const std::vector<Input>& inputs);
  /// Runs generated inputs until enough have finished.
  void run_generated(Generator& generator);
  /// Runs such inputs as `doubts` suggest. Returns whether one refutes what is known.
  bool refutes(const Knowledge& knowledge, std::span<const Arguments> doubts, Generator& generator);

  [[nodiscard]] Recording recording() const;

private:
  const Context& context_;
  Tracer tracer_;
  std::vector<TracedRun> runs_;
  std::vector<Origin> origins_;
};

}  // namespace aprkit::invariants
