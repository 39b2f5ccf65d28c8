#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evaluate/hole_engine.hpp"

namespace aprkit::detail {

class CachingEvaluator;

/// Decides holes by the hole engine, and as ordinary candidates where that cannot.
class HoleEvaluator {
public:
  HoleEvaluator(const PreparedSubject& prepared, Engine engine, CachingEvaluator& edits,
                std::deque<MutantSchema>& schemata, const OutcomeMemory& memory);

  std::vector<Sifting> sift(std::span<const Hole> holes);
  std::vector<Observation> observe(std::span<const Hole> holes, std::span<const Test> tests) {
    return engine_.observe(holes, tests);
  }

private:
  /// Keeps the groups whose first choice passes as an ordinary candidate.
  void screen_groups(const Hole& hole, Sifting& sifting);
  Sifting sift_as_edits(const Hole& hole);

  const PreparedSubject& prepared_;
  bool interprets_;
  HoleEngine engine_;
  CachingEvaluator& edits_;
};

}  // namespace aprkit::detail
