#include "evidence/verdict/ranking.hpp"

#include <algorithm>
#include <cmath>

#include "evidence/verdict/calibration.hpp"

namespace aprkit::detail {
namespace {

double weight_of(const PlausiblePatch* plausible) {
  // An outside plugin's numbers must not overflow the sums.
  constexpr double bound = 50;
  return std::exp(std::clamp((calibration::prior_weight * std::log(plausible->likelihood)) +
                                 plausible->estimate.value_or(0),
                             -bound, bound));
}

const Group* group_of(const PlausiblePatch& plausible, std::span<const Group> ranking) {
  const auto own = std::ranges::find_if(ranking, [&](const Group& group) {
    return std::ranges::count(group.members, &plausible) > 0;
  });
  return own != ranking.end() ? &*own : nullptr;
}

/// A search tries so many patches that a narrow one often passes by chance. Of its own, only one
/// that ends faults has shown more than that.
bool is_confined_fix(const PlausiblePatch& plausible) {
  return plausible.extent && plausible.extent->judgement.finding == Finding::supports &&
         plausible.stage == PlausiblePatch::Stage::judged && !plausible.has_unsupported_part &&
         (plausible.patch.repairer.empty() || plausible.cures_faults);
}

}  // namespace

std::vector<Group> rank_groups(std::span<PlausiblePatch* const> plausible_patches) {
  std::vector<Group> groups;
  for (PlausiblePatch* plausible : plausible_patches) {
    if (plausible->stage == PlausiblePatch::Stage::out) continue;
    const auto alike = std::ranges::find_if(groups, [&](const Group& group) {
      return plausible->group && group.members.front()->group == plausible->group;
    });
    Group& group = alike != groups.end() ? *alike : groups.emplace_back();
    group.members.push_back(plausible);
    group.weight += weight_of(plausible);
  }
  for (Group& group : groups) std::ranges::stable_sort(group.members, std::greater(), weight_of);
  std::ranges::stable_sort(groups, std::greater(), &Group::weight);
  return groups;
}

std::optional<double> confidence_in(const PlausiblePatch& plausible,
                                    std::span<const Group> ranking) {
  const Group* own = group_of(plausible, ranking);
  if (own == nullptr || !plausible.estimate || plausible.has_unsupported_part) return std::nullopt;
  double others = 1;
  for (const Group& group : ranking) others += &group != own ? group.weight : 0;
  double log_odds = calibration::intercept + (calibration::slope * std::log(own->weight / others));
  for (const Evidence& item : plausible.patch.evidence)
    log_odds += std::isfinite(item.judgement.log_odds) ? item.judgement.log_odds : 0;
  return 1 / (1 + std::exp(-log_odds));
}

const Group* equal_rival_of(const PlausiblePatch& plausible, std::span<const Group> ranking) {
  const Group* own = group_of(plausible, ranking);
  if (own == nullptr || !plausible.group) return nullptr;
  const auto rival = std::ranges::find_if(
      ranking, [&](const Group& group) { return &group != own && group.members.front()->group; });
  return rival != ranking.end() && rival->weight >= calibration::equal_rival * own->weight
             ? &*rival
             : nullptr;
}

Verdict verdict_on(const PlausiblePatch& plausible, std::span<const Group> ranking) {
  const auto confidence = confidence_in(plausible, ranking);
  const auto has = [&](auto holds) {
    const auto judgement_holds = [&](const Evidence& item) { return holds(item.judgement); };
    return std::ranges::any_of(plausible.patch.evidence, judgement_holds) ||
           (plausible.extent && judgement_holds(*plausible.extent)) ||
           (plausible.review && std::ranges::any_of(*plausible.review, judgement_holds));
  };
  const auto is_weighed = [](const Judgement& each) {
    return std::isfinite(each.log_odds) && each.log_odds < 0;
  };
  // A doubt's weight counts only in runs like those that it was measured on.
  const bool is_calibrated =
      plausible.estimate && group_of(plausible, ranking) != nullptr && !plausible.is_better_tested;
  if (has([](const Judgement& each) { return each.finding == Finding::refutes; }))
    return Verdict::refuted;
  if (has([&](const Judgement& each) {
        return each.finding == Finding::doubts && !(is_calibrated && is_weighed(each));
      }))
    return Verdict::suspect;
  if (has([](const Judgement& each) { return each.finding == Finding::supports && each.is_proof; }))
    return Verdict::trusted;
  if (!confidence) return is_confined_fix(plausible) ? Verdict::trusted : Verdict::uncertain;
  const bool is_excused =
      plausible.is_better_tested && group_of(plausible, ranking) == &ranking.front();
  // Low odds alone are no reason that is about this patch.
  if (*confidence <= calibration::most_suspect && !is_excused && has(is_weighed))
    return Verdict::suspect;
  const bool stands_alone = plausible.stage == PlausiblePatch::Stage::judged &&
                            equal_rival_of(plausible, ranking) == nullptr;
  const bool is_doubted =
      plausible.review && std::ranges::any_of(*plausible.review, [](const Evidence& item) {
        return item.judgement.finding == Finding::doubts;
      });
  return *confidence >= calibration::least_trusted && stands_alone && !is_doubted
             ? Verdict::trusted
             : Verdict::uncertain;
}

double share_left_by_doubts(const PlausiblePatch& plausible) {
  std::vector<Evidence> all = plausible.patch.evidence;
  if (const auto& findings = plausible.review)
    all.insert(all.end(), findings->begin(), findings->end());
  if (const auto& extent = plausible.extent) all.push_back(*extent);
  double share = 1;
  for (const auto& [source, judgement] : all) {
    if (judgement.finding == Finding::doubts)
      share = std::min(share, judgement.log_odds < 0 || source == "differences"
                                  ? 0.15
                                  : share_left_by_grave_doubt);
  }
  return share;
}

void doubt_if_unlikely(Patch& patch) {
  if (patch.verdict != Verdict::uncertain || patch.repairer.empty() ||
      patch.confidence.value_or(1) > calibration::most_doubtful)
    return;
  const auto rival = std::ranges::find(patch.evidence, "rivals", &Evidence::oracle);
  if (rival == patch.evidence.end()) return;
  rival->judgement.finding = Finding::doubts;
  patch.verdict = Verdict::suspect;
}

}  // namespace aprkit::detail
