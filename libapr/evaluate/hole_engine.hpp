#pragma once

#include <optional>
#include <span>
#include <vector>

#include <aprkit/evaluator.hpp>

#include "evaluate/expression_partitioner.hpp"
#include "evaluate/hole_schemata.hpp"
#include "evaluate/memory.hpp"
#include "evaluate/test_order.hpp"

namespace aprkit::detail {

/// Decides holes by interpreting their choices in woven builds. Tests that need a real build are
/// left out.
class HoleEngine {
public:
  HoleEngine(const PreparedSubject& prepared, std::deque<MutantSchema>& schemata,
             const OutcomeMemory& memory);

  /// Empty for a hole that cannot be woven. When time is up, the rest are left undecided.
  std::vector<std::optional<Sifting>> sift(std::span<const Hole> holes);
  /// As `Evaluator::observe`.
  std::vector<Observation> observe(std::span<const Hole> holes, std::span<const Test> tests);

private:
  /// The partitioner is null for a hole that cannot be woven.
  using Task = std::function<void(const Hole&, ExpressionPartitioner*)>;

  /// Runs `task` in parallel for each hole that has choices, until time is up.
  void for_each_hole(std::vector<const Hole*> holes, const Task& task);

  const PreparedSubject& prepared_;
  const OutcomeMemory& memory_;
  HoleSchemata schemata_;
  /// Siblings survive other tests than edits do, so they have an order of their own.
  TestOrder order_;
};

}  // namespace aprkit::detail
