#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <aprkit/evaluator.hpp>
#include <aprkit/report.hpp>

#include "evaluate/coverage_change.hpp"
#include "evaluate/engine.hpp"
#include "evaluate/hole_evaluator.hpp"
#include "evaluate/memory.hpp"
#include "evaluate/test_order.hpp"
#include "support/digest.hpp"

namespace aprkit::detail {

/// Stands between repairers and an engine: remembers outcomes by the text that a candidate
/// produces, orders the tests, and keeps the candidate that came closest.
class CachingEvaluator {
public:
  CachingEvaluator(const PreparedSubject& prepared, Engine engine, Journal* journal = nullptr);

  void prepare(std::span<const Candidate> candidates) { engine_->prepare(candidates); }
  std::vector<Evaluation> screen(std::span<const Candidate> candidates);
  std::vector<Evaluation> measure(std::span<const Candidate> candidates,
                                  std::span<const Test> tests);

  /// As `measure_coverage_changes`.
  std::vector<std::optional<CoverageChange>> coverage_changes(std::span<const Candidate> candidates,
                                                              Seconds time) {
    return measure_coverage_changes(prepared_, edit_schemata_.front(), candidates, time);
  }

  [[nodiscard]] std::optional<std::size_t> woven_size(const Candidate& candidate) const;
  [[nodiscard]] Seconds build_time() const { return prepared_.runner.woven_build_time(); }
  HoleEvaluator& holes() { return holes_; }

  /// Runs the closest candidate's remaining tests, as far as time allows.
  std::optional<PartialResult> best_partial();

private:
  struct Entry {
    Evaluation evaluation;
    bool counted = false;
    Digest text = {};
  };

  /// In parallel, since a candidate's text is costly to write.
  std::vector<Entry*> entries_for(std::span<const Candidate> candidates);
  std::vector<Evaluation> evaluate(std::span<const Candidate> candidates, const TestPlan& plan);
  /// The first time, it also adds the candidate to `counter`.
  void learn_from(const Candidate& candidate, Entry& entry, std::atomic<std::size_t>& counter);

  const PreparedSubject& prepared_;
  OutcomeMemory memory_;
  std::deque<MutantSchema> edit_schemata_;
  /// Empty where builds are slow. Holes then join the build of the edits.
  std::deque<MutantSchema> hole_schemata_;
  std::unique_ptr<CandidateEngine> engine_;
  std::map<Digest, Entry> entries_;
  Entry unchanged_;
  Entry incompatible_;
  TestOrder order_;
  HoleEvaluator holes_;
  Candidate closest_;
  std::size_t closest_passes_ = 0;
};

}  // namespace aprkit::detail
