#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <aprkit/evaluator.hpp>

#include "evaluate/mutant_schema.hpp"
#include "source/terms/partition.hpp"

namespace aprkit::detail {

/// Runs one woven hole on one worker. Its methods throw `Interrupted` when time is up.
class ExpressionPartitioner {
public:
  ExpressionPartitioner(const PreparedSubject& prepared, const MutantSchema& schema,
                        std::span<const MutantSchema::SwitchId> switches, const Hole& hole,
                        Worker& worker, Valuation& valuation);

  /// How many runs of a test failed and passed.
  struct Tally {
    std::size_t failures = 0;
    std::size_t passes = 0;
  };

  /// Tries the tests in this order. `tallies` has one for each of the baseline's tests.
  Sifting sift(std::span<const std::size_t> tests, std::span<Tally> tallies);
  Observation observe(std::span<const Test> tests);

private:
  [[nodiscard]] bool reaches(const TestRecord& test) const;
  /// Runs the first of `siblings`, and with `logs`, logs what they all read.
  TestOutcome run(const Siblings& siblings, bool logs, const TestRecord& test, std::uint8_t fill);
  /// Leaves in `alive_` those that pass.
  void narrow(const TestRecord& test, std::uint8_t fill, Tally& tally);
  void reject(std::size_t count) const;

  const PreparedSubject& prepared_;
  const MutantSchema& schema_;
  std::span<const MutantSchema::SwitchId> switches_;
  std::vector<Flag> flags_;
  const Hole& hole_;
  Worker& worker_;
  Valuation& valuation_;
  HoleChannel channel_;
  Siblings alive_;
  std::vector<std::size_t> postponed_;
  /// By position: equal for choices that have shared every run so far.
  std::vector<std::uint32_t> behaviours_;
  std::size_t runs_ = 0;
};

}  // namespace aprkit::detail
