#pragma once

#include <cstddef>

namespace aprkit::detail::calibration {

// A patch's score is `prior_weight` times the logarithm of its likelihood, plus the oracles'
// estimates. That no patch is right scores 0. The numbers come from `fit_verdict`; docs/figures.md
// has the method.

inline constexpr double prior_weight = 0.68;
/// A group's share of the scores' exponentials is turned into the confidence in its best patch
/// by a line, in log-odds.
inline constexpr double slope = 0.77;
inline constexpr double intercept = 0.25;

/// Nearly all the programs had no more than these.
inline constexpr std::size_t most_tests = 6;
inline constexpr std::size_t most_failing_tests = 2;

inline constexpr double least_trusted = 0.88;
inline constexpr double most_suspect = 0.33;
/// For a search's own patch, like those that the weights were fitted to. Up to this score, an equal
/// rival is a reason for doubt.
inline constexpr double most_doubtful = 0.4;
/// A group with this much of another's weight is as likely as that.
inline constexpr double equal_rival = 0.5;

}  // namespace aprkit::detail::calibration
