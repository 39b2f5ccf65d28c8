#pragma once

#include <optional>
#include <span>
#include <vector>

#include "evidence/verdict/plausible_patch.hpp"

namespace aprkit::detail {

/// Plausible patches that behave alike.
struct Group {
  /// The best first.
  std::vector<PlausiblePatch*> members;
  /// The sum of their scores' exponentials.
  double weight = 0;
};

/// The groups of the patches that are not out, the heaviest first. One that has not been
/// compared is a group by itself.
std::vector<Group> rank_groups(std::span<PlausiblePatch* const> plausible_patches);

/// The chance that the patch is correct; empty without an estimate.
std::optional<double> confidence_in(const PlausiblePatch& plausible,
                                    std::span<const Group> ranking);

/// The heaviest other group, if it is about as likely as the patch's or more.
const Group* equal_rival_of(const PlausiblePatch& plausible, std::span<const Group> ranking);

/// From the oracles' findings and the confidence.
Verdict verdict_on(const PlausiblePatch& plausible, std::span<const Group> ranking);

/// Makes a search's own patch `suspect` if its score is low and it has an equal rival.
/// People's patches often have both and are right. The patch has its verdict and evidence.
void doubt_if_unlikely(Patch& patch);

/// What the doubts of a patch leave of its likelihood, when it is weighed against one without any.
/// Some doubts, such as that of a plain deletion, also fit many a right patch. A junk patch that
/// merely escapes them must not displace it.
double share_left_by_doubts(const PlausiblePatch& plausible);
/// That share, where a doubt is not of such a sort.
inline constexpr double share_left_by_grave_doubt = 0.002;

}  // namespace aprkit::detail
