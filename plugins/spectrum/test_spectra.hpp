#pragma once

#include <aprkit/localizer.hpp>

#include "formulas.hpp"

namespace aprkit::spectrum {

/// Scores each statement that a failing test runs, by how the tests divide over it.
inline Ranking rank_by_tests(const LocalizeContext& context, double (*formula)(const Spectrum&)) {
  const std::vector<Test> tests = context.tests();
  Ranking ranking;
  for (const Node site : context.program().sites()) {
    if (site.kind() == NodeKind::block) continue;
    Spectrum counts;
    for (const Test test : tests) {
      ++(test.passes() ? counts.total_passing : counts.total_failing);
      if (test.executes(site)) ++(test.passes() ? counts.passing : counts.failing);
    }
    if (counts.failing > 0) ranking.push_back({site, formula(counts)});
  }
  return ranking;
}

}  // namespace aprkit::spectrum
