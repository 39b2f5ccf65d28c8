#pragma once

#include <optional>
#include <span>
#include <vector>

#include <aprkit/evaluator.hpp>

#include "evaluate/switchboard.hpp"
#include "evaluate/test_order.hpp"

namespace aprkit::detail {

/// Decides holes by interpreting their choices in a woven build of its own, in which a hole stays
/// once it is woven. Tests that need a real build are left out.
class HoleEngine {
public:
  explicit HoleEngine(const Subject& subject);

  /// Empty for a hole that cannot be woven. When time is up, the rest are left undecided.
  std::vector<std::optional<Sifting>> sift(std::span<const Hole> holes);
  /// As `Evaluator::observe`.
  std::vector<Observation> observe(std::span<const Hole> holes, std::span<const Test> tests);

private:
  using Switches = std::optional<std::vector<Switchboard::SwitchId>>;

  std::vector<Switches> weave(std::span<const Hole> holes, bool to_keep);

  const Subject& subject_;
  Switchboard board_;
  /// The latest first.
  std::vector<Switchboard::SwitchId> kept_;
  /// Siblings survive other tests than edits do, so they have an order of their own.
  TestOrder order_;
};

}  // namespace aprkit::detail
