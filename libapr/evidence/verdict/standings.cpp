#include "evidence/verdict/standings.hpp"

#include <algorithm>
#include <cmath>

#include "evidence/verdict/calibration.hpp"

namespace aprkit::detail {
namespace {

double weight_of(const Contender* contender) {
  // An outside plugin's numbers must not overflow the sums.
  constexpr double bound = 50;
  return std::exp(std::clamp((calibration::prior_weight * std::log(contender->likelihood)) +
                                 contender->estimate.value_or(0),
                             -bound, bound));
}

const Group* group_of(const Contender& contender, std::span<const Group> standings) {
  const auto own = std::ranges::find_if(standings, [&](const Group& group) {
    return std::ranges::count(group.members, &contender) > 0;
  });
  return own != standings.end() ? &*own : nullptr;
}

}  // namespace

std::vector<Group> standings_of(std::span<Contender* const> contenders) {
  std::vector<Group> groups;
  for (Contender* contender : contenders) {
    if (contender->stage == Contender::Stage::out) continue;
    const auto alike = std::ranges::find_if(groups, [&](const Group& group) {
      return contender->group && group.members.front()->group == contender->group;
    });
    Group& group = alike != groups.end() ? *alike : groups.emplace_back();
    group.members.push_back(contender);
    group.weight += weight_of(contender);
  }
  for (Group& group : groups) std::ranges::stable_sort(group.members, std::greater(), weight_of);
  std::ranges::stable_sort(groups, std::greater(), &Group::weight);
  return groups;
}

std::optional<double> confidence_in(const Contender& contender, std::span<const Group> standings) {
  const Group* own = group_of(contender, standings);
  if (own == nullptr || !contender.estimate) return std::nullopt;
  double others = 1;
  for (const Group& group : standings) others += &group != own ? group.weight : 0;
  double log_odds = calibration::intercept + (calibration::slope * std::log(own->weight / others));
  for (const Evidence& item : contender.patch.evidence)
    log_odds += std::isfinite(item.judgement.log_odds) ? item.judgement.log_odds : 0;
  return 1 / (1 + std::exp(-log_odds));
}

const Group* equal_rival_of(const Contender& contender, std::span<const Group> standings) {
  const Group* own = group_of(contender, standings);
  if (own == nullptr || !contender.group) return nullptr;
  const auto rival = std::ranges::find_if(
      standings, [&](const Group& group) { return &group != own && group.members.front()->group; });
  return rival != standings.end() && rival->weight >= calibration::equal_rival * own->weight
             ? &*rival
             : nullptr;
}

Verdict verdict_on(const Contender& contender, std::span<const Group> standings) {
  const auto confidence = confidence_in(contender, standings);
  // A doubt's weight counts only in runs like those that it was measured on.
  const bool is_calibrated = confidence && !contender.is_better_tested;
  const auto has = [&](Finding finding, bool unless_weighed) {
    return std::ranges::any_of(contender.patch.evidence, [&](const Evidence& item) {
      const double weight = item.judgement.log_odds;
      return item.judgement.finding == finding &&
             (!unless_weighed || !std::isfinite(weight) || weight >= 0);
    });
  };
  if (has(Finding::refutes, false)) return Verdict::refuted;
  if (has(Finding::doubts, is_calibrated)) return Verdict::suspect;
  if (std::ranges::any_of(contender.patch.evidence, [](const Evidence& item) {
        return item.judgement.finding == Finding::supports && item.judgement.is_proof;
      }))
    return Verdict::trusted;
  if (!confidence) return Verdict::uncertain;
  const bool is_excused =
      contender.is_better_tested && group_of(contender, standings) == &standings.front();
  if (*confidence <= calibration::most_suspect && !is_excused) return Verdict::suspect;
  const bool stands_alone = contender.stage == Contender::Stage::judged &&
                            equal_rival_of(contender, standings) == nullptr;
  return *confidence >= calibration::least_trusted && stands_alone ? Verdict::trusted
                                                                   : Verdict::uncertain;
}

}  // namespace aprkit::detail
