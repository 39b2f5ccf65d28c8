#pragma once

#include <optional>
#include <span>
#include <vector>

#include <aprkit/evaluator.hpp>

#include "evaluate/hole_boards.hpp"
#include "evaluate/memory.hpp"
#include "evaluate/sifter.hpp"
#include "evaluate/test_order.hpp"

namespace aprkit::detail {

/// Decides holes by interpreting their choices in woven builds. Tests that need a real build are
/// left out.
class HoleEngine {
public:
  HoleEngine(const Subject& subject, const OutcomeMemory& memory);

  /// Empty for a hole that cannot be woven. When time is up, the rest are left undecided.
  std::vector<std::optional<Sifting>> sift(std::span<const Hole> holes);
  /// As `Evaluator::observe`.
  std::vector<Observation> observe(std::span<const Hole> holes, std::span<const Test> tests);

private:
  /// The sifter is null for a hole that cannot be woven.
  using Task = std::function<void(const Hole&, Sifter*)>;

  /// Runs `task` in parallel for each hole that has choices, until time is up.
  void for_each_hole(std::vector<const Hole*> holes, const Task& task);

  const Subject& subject_;
  const OutcomeMemory& memory_;
  HoleBoards boards_;
  /// Siblings survive other tests than edits do, so they have an order of their own.
  TestOrder order_;
};

}  // namespace aprkit::detail
