#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include <aprkit/evaluator.hpp>

#include "evaluate/mutant_schema.hpp"

namespace aprkit::detail {

/// Which tests to run, in what order.
struct TestPlan {
  std::vector<std::size_t> tests;
  bool stops_at_failure = true;
};

/// One candidate on its way through an engine.
struct Trial {
  /// Compatible, and not empty.
  const Candidate* edits;
  /// What is known already; an engine runs only tests that are `not_run` here.
  Evaluation* evaluation;
  std::function<void()> on_decided;
  bool decided = false;

  /// Called at once, on the worker's thread, so that a kill loses nothing that was finished.
  void finish() {
    decided = true;
    on_decided();
  }
};

/// A way to run candidates. It throws `Interrupted` when time is up, with some trials undecided.
class CandidateEngine {
public:
  virtual ~CandidateEngine() = default;
  virtual void prepare(std::span<const Candidate> candidates) = 0;
  virtual void run(std::span<Trial* const> trials, const TestPlan& plan) = 0;
};

/// Applies each candidate to the real sources and builds it: slow, and the reference.
std::unique_ptr<CandidateEngine> make_rebuild_engine(const PreparedSubject& prepared);

/// Weaves candidates into the builds of `schemata`, and passes to `fallback` what cannot be decided
/// so.
std::unique_ptr<CandidateEngine> make_woven_engine(const PreparedSubject& prepared,
                                                   std::deque<MutantSchema>& schemata,
                                                   std::unique_ptr<CandidateEngine> fallback);

bool has_failure(const Evaluation& evaluation);

/// Whether the plan asks for more than the evaluation has.
bool needs_runs(const Evaluation& evaluation, const TestPlan& plan);

/// Whether a run that fails a failing test gets further, or prints something closer to what is
/// expected.
bool comes_closer(const TestRecord& test, const TestRun& run);

/// A skip is no pass: a candidate must not escape a test by making it skip.
inline TestOutcome as_result(TestOutcome outcome) {
  return outcome == TestOutcome::not_run ? TestOutcome::failed : outcome;
}

}  // namespace aprkit::detail
