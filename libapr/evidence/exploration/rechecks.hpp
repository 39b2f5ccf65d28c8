#pragma once

// Second runs of some variants, for what the first could not tell.

#include <vector>

#include "evidence/exploration/explorer.hpp"

namespace aprkit::detail::exploration {

/// Removes the changes that are only noise of their seed, and those on which a version does not do
/// the same twice. A few of each seed are tried, and all of them only if one of those varies.
void drop_chance_changes(const PairedRunner& runner, std::vector<ChangedVariant>& changed);
/// The few that will be shown must come out alike again and again, since a choice among few
/// outcomes, such as by a random hash seed, often repeats once.
void keep_steady(const PairedRunner& runner, std::vector<ChangedVariant>& examples);

struct LeakSuspect {
  Variant variant;
  /// It ends with more memory in use than without the patch.
  bool has_grown;
};

/// Has LeakSanitizer check the likeliest, and returns those that leak only with the patch.
std::vector<ChangedVariant> find_leaks(const PairedRunner& runner, const TurnFinder& turns,
                                       std::vector<LeakSuspect> suspects);

/// By how many bytes the patch adds to what a run with a leak check has lost.
std::size_t new_leak_in(const Variant& variant, const PairedRun& run);

}  // namespace aprkit::detail::exploration
