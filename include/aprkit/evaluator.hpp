#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <aprkit/edit.hpp>
#include <aprkit/export.hpp>
#include <aprkit/hole.hpp>
#include <aprkit/tests.hpp>

namespace aprkit {

namespace detail {
class CachingEvaluator;
}

/// What running a candidate showed.
struct Evaluation {
  enum class Status : std::uint8_t {
    ran,
    does_not_compile,
    undecided,  ///< The search was told to stop first
  };

  Status status = Status::undecided;
  /// By `Test::index()`.
  std::vector<TestOutcome> outcomes;
  /// The tests that fail still, but get further than they did, or print something closer to the
  /// expected output.
  std::size_t came_closer = 0;

  [[nodiscard]] bool passes(Test test) const {
    return outcomes[test.index()] == TestOutcome::passed;
  }
  [[nodiscard]] bool passes_all() const {
    return status == Status::ran && std::ranges::all_of(outcomes, [](TestOutcome outcome) {
             return outcome == TestOutcome::passed;
           });
  }
};

/// For each choice of a hole, the first distinct values that it had, up to 16.
using Observation = std::vector<std::vector<long double>>;

/// Decides candidates, in parallel and with as few builds as it can. No candidate runs a test
/// twice. Its answers only filter: `RepairContext::submit` has the last word.
///
/// Call it from the thread that called the plugin.
class APRKIT_API Evaluator {
public:
  explicit Evaluator(detail::CachingEvaluator& implementation) : implementation_(&implementation) {}

  /// Announces coming candidates, so that one build serves them all. That build also serves their
  /// combinations, unless edits nest or share a statement; insertions at one place combine in the
  /// order in which they were first announced. It replaces the last announcement, and affects
  /// speed only. Without one, a large batch is split between builds that run side by side.
  void prepare(std::span<const Candidate> candidates) const;

  /// What the latest woven build took. The first is of the whole program; later ones are
  /// incremental.
  [[nodiscard]] std::chrono::duration<double> build_duration() const;

  /// How many bytes of code the candidate adds to a shared build. Most add little more than their
  /// edits, but some need a copy of a block. Empty if it needs a build of its own.
  [[nodiscard]] std::optional<std::size_t> woven_size(const Candidate& candidate) const;

  /// Runs each candidate until a test fails, the likeliest failure first.
  [[nodiscard]] std::vector<Evaluation> screen(std::span<const Candidate> candidates) const;

  /// Runs each of `tests` on each candidate, whatever fails: the input of a fitness function.
  /// Only a test that would need a build of its own is left `not_run` once another has failed.
  [[nodiscard]] std::vector<Evaluation> measure(std::span<const Candidate> candidates,
                                                std::span<const Test> tests) const;

  /// Screens every choice of each hole. A choice fails a test in which C leaves it undefined, as
  /// by an overflow or a bad pointer, and that does not touch its siblings. A hole where no call
  /// can stand, as in a `case`, is decided one candidate at a time.
  ///
  /// Outcomes are not remembered: pass a choice once. Passing more of a hole's choices later needs
  /// no new build, unless its terms have gained a variable. A hole without choices announces
  /// itself: it joins a build that is made anyway.
  [[nodiscard]] std::vector<Sifting> sift(std::span<const Hole> holes) const;

  /// Runs `tests` with each hole's first choice, and tells the values that all its choices had
  /// there. A hole that changes nothing, `(void)?;`, shows those of the unpatched program.
  [[nodiscard]] std::vector<Observation> observe(std::span<const Hole> holes,
                                                 std::span<const Test> tests) const;

private:
  detail::CachingEvaluator* implementation_;
};

}  // namespace aprkit
