#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evidence/differential/laboratory.hpp"
#include "evidence/verdict/standings.hpp"

namespace aprkit::detail {

/// Up to three samples whose right output would tell most about which group is right, the most
/// telling first. That none is right counts as a group that behaves as the unpatched program.
/// `reported` gives the patches their numbers.
std::vector<Question> questions_about(std::span<const Group> standings,
                                      std::span<const Contender* const> reported, Laboratory& lab);

/// The plainest sample on which the two have different outcomes.
std::optional<std::size_t> sample_between(const Contender& left, const Contender& right,
                                          Laboratory& lab);

}  // namespace aprkit::detail
