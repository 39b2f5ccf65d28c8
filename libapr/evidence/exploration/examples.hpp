#pragma once

// Chooses the few changed inputs that a report shows, and makes them small.

#include <vector>

#include "evidence/exploration/explorer.hpp"

namespace aprkit::detail::exploration {

/// The turns by which the patch changes the checks that it mends.
Turns causes_of_fix(const Explored& explored);

/// Whether the patch changes it by none of those turns, though there are some.
bool is_changed_otherwise(const ChangedVariant& change, const Turns& causes_of_fix);

/// At most `count`: first one for each new fault, and then those that between them show the most
/// turns and kinds of change.
std::vector<ChangedVariant> choose_examples(const Explored& explored, std::size_t count);

/// Each stays changed in the same way, and by the same causes.
void shrink(std::vector<ChangedVariant>& examples, const PairedRunner& runner,
            const TurnFinder& turns, const TurnStatistics& statistics, Seconds allowed);

}  // namespace aprkit::detail::exploration
