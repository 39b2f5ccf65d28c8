#pragma once

#include <span>
#include <vector>

#include "verdict/field_notes.hpp"

namespace aprkit::verdict {

/// The weights under which the correct rivals most often get the odds, or no rival where none is
/// correct. Each is held near 0.
Features fit_weights(std::span<const Rivals> subjects);

/// One patch of a subject, as the host would see it.
struct Pick {
  bool is_correct = false;
  /// Of its group against the others, and against none being right.
  double log_odds = 0;
  /// Of the heaviest other group over its own.
  double rival_share = 0;
};

/// The best of the heaviest group, and the likeliest rival, which a run without oracles reports.
Pick best_of(const Rivals& rivals, const Features& weights);
Pick likeliest_of(const Rivals& rivals, const Features& weights);

/// The line that turns log-odds into those of being correct.
struct Line {
  static Line fit(std::span<const Pick> picks);
  [[nodiscard]] double confidence(const Pick& pick) const;

  double slope = 1;
  double intercept = 0;
};

}  // namespace aprkit::verdict
