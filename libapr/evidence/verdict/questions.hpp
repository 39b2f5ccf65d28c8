#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evidence/differential/differential_runner.hpp"
#include "evidence/verdict/ranking.hpp"

namespace aprkit::detail {

/// Up to three samples whose right output would tell most about which group is right, the most
/// telling first. That none is right counts as a group that behaves as the unpatched program.
/// `reported` gives the patches their numbers.
std::vector<Question> questions_about(std::span<const Group> ranking,
                                      std::span<const PlausiblePatch* const> reported,
                                      DifferentialRunner& tester);

/// The plainest sample on which the two have different outcomes.
std::optional<std::size_t> sample_between(const PlausiblePatch& left, const PlausiblePatch& right,
                                          DifferentialRunner& tester);

}  // namespace aprkit::detail
