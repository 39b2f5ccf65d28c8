#include "search/patch_collector.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "host/cegis_loop.hpp"
#include "source/edit/render.hpp"

namespace aprkit::detail {
namespace {

using Stage = PlausiblePatch::Stage;

/// A patch found as the budget ends is worth this much overtime to confirm.
constexpr double overtime = 1.5;
/// A group is shown beside the best if it has this much of its weight.
constexpr double notable_rival = 0.3;
constexpr std::size_t most_groups = 3;
/// Where patches cannot be compared, a suspect one lets the search take so many times as long.
constexpr double patience_with_suspects = 3;
constexpr std::size_t most_suspects = 4;

bool includes(const Candidate& whole, const Candidate& part) {
  return std::ranges::all_of(
      part, [&](const Edit& edit) { return std::ranges::find(whole, edit) != whole.end(); });
}

bool is_doubted(const PlausiblePatch* plausible) {
  return verdict_on(*plausible, {}) == Verdict::suspect;
}

}  // namespace

PatchCollector::PatchCollector(Session& session, const std::vector<Chosen>& oracles,
                               RepairReport& report)
    : session_(session),
      run_control_(session.run_control()),
      report_(report),
      ranker_(session, oracles) {}

bool PatchCollector::wants_rivals() const {
  return ranker_.can_compare() && !session_.request().all;
}

double PatchCollector::share_of_search() const {
  return ranker_.can_compare() && session_.request().all ? 0.75 : 1;
}

bool PatchCollector::has_enough() const {
  if (kept_.empty()) return session_.cegis() != nullptr && session_.cegis()->wants_new_round();
  if (session_.request().all) return false;
  return wants_rivals() || !is_doubted(kept_.front()) || kept_.size() >= most_suspects ||
         run_control_.elapsed().count() >
             patience_with_suspects * report_.stats.first_patch_seconds.value_or(0);
}

bool PatchCollector::wants(std::size_t edits) const {
  // Once the list is known to overflow, confirming is a waste unless the patch could enter it.
  return !has_enough() && (!report_.stats.truncated || is_doubted(kept_.back()) ||
                           edits < kept_.back()->patch.edits);
}

PlausiblePatch* PatchCollector::enter(const Offer& offer, const std::string& repairer) {
  auto changes = render(offer.edits);
  if (!changes || changes->empty()) return nullptr;
  return &ranker_.enter(offer.edits, std::move(*changes), repairer, offer.likelihood);
}

bool PatchCollector::confirm(PlausiblePatch& plausible) {
  if (plausible.stage != Stage::offered) return plausible.stage != Stage::out;
  const RunControl::Deadline extended(
      run_control_, (accepted_.empty() || !wants_rivals() ? overtime : 1) * run_control_.budget());
  if (!ranker_.confirm(plausible)) {
    ++report_.stats.unconfirmed;
    run_control_.log(LogLevel::detail, "turned a candidate down. " +
                                           plausible.patch.evidence.back().judgement.reason + "\n" +
                                           plausible.patch.diff);
    return false;
  }
  accepted_.push_back(&plausible);
  if (!report_.stats.first_patch_seconds)
    report_.stats.first_patch_seconds = run_control_.elapsed().count();
  return true;
}

bool PatchCollector::judge(PlausiblePatch& plausible) {
  if (plausible.stage == Stage::out) return false;
  if (ranker_.judge(plausible)) return true;
  refuted_.push_back(&plausible);
  std::erase(kept_, &plausible);
  return false;
}

void PatchCollector::keep(PlausiblePatch& plausible) {
  std::erase_if(
      kept_, [&](const PlausiblePatch* other) { return includes(other->edits, plausible.edits); });
  kept_.push_back(&plausible);
  std::ranges::stable_sort(kept_, {}, [](const PlausiblePatch* each) {
    return std::pair(is_doubted(each), each->patch.edits);
  });
  const std::size_t limit = session_.request().max_patches;
  if (limit != 0 && kept_.size() > limit) {
    kept_.pop_back();
    report_.stats.truncated = true;
  }
  run_control_.patches = kept_.size();
}

bool PatchCollector::admit(PlausiblePatch& plausible) {
  if (plausible.stage != Stage::offered) return plausible.stage != Stage::out;
  const bool is_minimal = std::ranges::none_of(accepted_, [&](const PlausiblePatch* other) {
    return other->stage != Stage::out && includes(plausible.edits, other->edits);
  });
  if (!is_minimal || !wants(plausible.patch.edits) || !confirm(plausible)) return false;
  // Those that can be compared are judged together, at the end.
  if (!ranker_.can_compare()) {
    try {
      if (!judge(plausible)) return false;
    } catch (const Interrupted&) {
      run_control_.log(LogLevel::detail, "stopped before the oracles had judged a patch");
    }
  }
  keep(plausible);
  return true;
}

void PatchCollector::choose_among_rivals() {
  ranker_.compare();
  const std::size_t limit = session_.request().max_patches;
  // Each that drops out changes the ranking.
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    kept_.clear();
    const std::vector<Group> groups = ranker_.ranking();
    for (const Group& group : groups) {
      if (kept_.size() == (limit != 0 ? std::min(limit, most_groups) : most_groups) ||
          group.weight < notable_rival * groups.front().weight)
        break;
      PlausiblePatch& best = *group.members.front();
      has_changed = !confirm(best) || !judge(best);
      if (has_changed) break;
      kept_.push_back(&best);
    }
  }
}

bool PatchCollector::submit(std::span<const Offer> offers, const std::string& repairer) {
  if (has_enough()) return false;
  const RunControl::Deadline whole_budget(run_control_, run_control_.budget());
  bool is_any_accepted = false;
  PlausiblePatch* likeliest = nullptr;
  try {
    for (const Offer& offer : offers) {
      PlausiblePatch* plausible =
          wants(count_edits(offer.edits)) ? enter(offer, repairer) : nullptr;
      if (plausible == nullptr) continue;
      if (!wants_rivals()) is_any_accepted = admit(*plausible) || is_any_accepted;
      if (likeliest == nullptr || plausible->likelihood > likeliest->likelihood)
        likeliest = plausible;
    }
    if (!wants_rivals() || likeliest == nullptr) return is_any_accepted;
    // Whatever becomes of the comparison, there is then a patch to report.
    if (accepted_.empty()) confirm(*likeliest);
    choose_among_rivals();
  } catch (const Interrupted&) {
    run_control_.log(LogLevel::info, "stopped while confirming or assessing a patch");
  }
  return is_any_accepted || (wants_rivals() && !kept_.empty());
}

bool PatchCollector::reserve(const Offer& offer, const std::string& repairer) {
  PlausiblePatch* plausible = enter(offer, repairer);
  try {
    return plausible != nullptr && confirm(*plausible);
  } catch (const Interrupted&) {
    return false;
  }
}

/// The best of each group before the others, and within that by verdict and by weight.
void PatchCollector::sort_by_rank() {
  const std::vector<Group> groups = ranker_.ranking();
  std::map<const PlausiblePatch*, std::tuple<bool, Verdict, std::size_t>> ranks;
  for (const Group& group : groups) {
    std::vector<PlausiblePatch*> members = group.members;
    std::erase_if(members,
                  [&](const PlausiblePatch* each) { return std::ranges::count(kept_, each) == 0; });
    std::ranges::stable_partition(members, std::not_fn(is_doubted));
    for (const PlausiblePatch* each : members)
      ranks[each] = {each != members.front(), verdict_on(*each, groups), ranks.size()};
  }
  std::ranges::stable_sort(kept_, {}, [&](const PlausiblePatch* each) { return ranks[each]; });
}

void PatchCollector::finish() {
  try {
    if (wants_rivals() && kept_.empty() && !accepted_.empty()) choose_among_rivals();
    if (!wants_rivals() && ranker_.can_compare() && !kept_.empty()) {
      for (PlausiblePatch* each : accepted_) {
        if (std::ranges::count(kept_, each) == 0) each->stage = Stage::out;
      }
      ranker_.compare();
      for (const Group& group : ranker_.ranking()) judge(*group.members.front());
      for (PlausiblePatch* each : accepted_) judge(*each);
    }
  } catch (const Interrupted&) {
    run_control_.log(LogLevel::detail, "stopped with patches unassessed");
  }
  const auto standing = std::ranges::find_if(
      accepted_, [](const PlausiblePatch* each) { return each->stage != Stage::out; });
  if (kept_.empty() && standing != accepted_.end()) kept_.push_back(*standing);
  if (ranker_.can_compare()) sort_by_rank();
  report_.patches = ranker_.patches_of(kept_);
  report_.rejected = ranker_.patches_of(refuted_);
  if (kept_.empty()) report_.stats.first_patch_seconds.reset();
  if (!kept_.empty() && (kept_.size() > 1 || report_.patches.front().verdict != Verdict::trusted))
    report_.questions = ranker_.questions(kept_);
}

}  // namespace aprkit::detail
