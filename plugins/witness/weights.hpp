#pragma once

#include <array>
#include <string_view>

#include "clues.hpp"

namespace aprkit::witness {

struct Weight {
  std::string_view clue;
  /// In log-odds, for each unit of the clue.
  double value;
};

/// In the order of `Clue`, as `fit_verdict` prints them; docs/figures.md has the method.
inline constexpr std::array<Weight, clue_count> weights{{
    {"constant", 3.04},
    {"passing tests", 0.61},
    {"variety of outputs", 0.41},
    {"dead code", -1.03},
    {"revived code", 1.02},
    {"breaks symmetry", -0.71},
    {"leaves asymmetry", -0.83},
    {"completes symmetry", 0.81},
    {"breaks trend", -1.05},
    {"leaves exception", -1.30},
    {"completes trend", -1.02},
    {"new faults", -0.54},
    {"cures fault", 0.85},
    {"changes only tests", 2.05},
    {"change despite passes", -2.00},
    {"change near failure", 0.88},
    {"more outputs", 2.31},
    {"fewer outputs", -0.09},
    {"odd outputs", -0.42},
    {"added tokens", 0.50},
    {"places", -0.81},
    {"unfamiliar code", -0.95},
    {"constant for variable", -1.55},
    {"larger constant", 1.20},
    {"wider type", 0.60},
    {"moved boundary", 0.47},
    {"other string", 0.61},
    {"only deletes", -0.90},
}};

}  // namespace aprkit::witness
