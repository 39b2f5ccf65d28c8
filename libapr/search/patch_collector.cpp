#include "search/patch_collector.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "host/cegis_loop.hpp"
#include "source/edit/render.hpp"

namespace aprkit::detail {
namespace {

using Stage = PlausiblePatch::Stage;

/// A group is shown beside the best if it has this much of its weight.
constexpr double notable_rival = 0.3;
constexpr std::size_t most_groups = 3;

bool includes(const Candidate& whole, const Candidate& part) {
  return std::ranges::all_of(
      part, [&](const Edit& edit) { return std::ranges::find(whole, edit) != whole.end(); });
}

bool is_doubted(const PlausiblePatch* plausible) {
  return verdict_on(*plausible, {}) == Verdict::suspect;
}

/// What has been found stays, even if time runs out during `work`.
void unless_stopped(RunControl& run_control, const std::function<void()>& work) {
  try {
    work();
  } catch (const Interrupted&) {
    run_control.log(LogLevel::info, "stopped while confirming or assessing a patch");
  }
}

}  // namespace

PatchCollector::PatchCollector(Session& session, const std::vector<Chosen>& oracles,
                               RepairReport& report)
    : session_(session),
      run_control_(session.run_control()),
      report_(report),
      ranker_(session, oracles),
      policy_{session.request().all, ranker_.can_compare(),
              !ranker_.can_compare() && session.runner().subject().has_test_commands()},
      queue_(session) {}

SearchState PatchCollector::state() const {
  if (kept_.empty())
    return {.is_new_round_due = session_.cegis() != nullptr && session_.cegis()->wants_new_round()};
  return {
      .patches = kept_.size(),
      .is_best_suspect = policy_.can_compare ? has_only_suspects_ : is_doubted(kept_.front()),
      .is_full = report_.stats.truncated,
      .is_worst_suspect = is_doubted(kept_.back()),
      .edits_of_worst = kept_.back()->patch.edits,
      .elapsed = run_control_.elapsed(),
      .first_patch_at = Seconds(report_.stats.first_patch_seconds.value_or(0)),
      .is_too_late_to_judge = run_control_.budget() - run_control_.elapsed() < judging_time_ / 2,
      .is_outlook_poor = outlook_ < worth_of(*kept_.front())};
}

double PatchCollector::worth_of(const PlausiblePatch& plausible) const {
  return queue_.weight_of(plausible) * share_left_by_doubts(plausible);
}

PlausiblePatch* PatchCollector::enter(const Offer& offer, const std::string& repairer) {
  auto changes = render(offer.edits);
  if (!changes || changes->empty()) return nullptr;
  return &ranker_.enter(offer.edits, std::move(*changes), repairer, offer.likelihood);
}

bool PatchCollector::confirm(PlausiblePatch& plausible) {
  if (plausible.stage != Stage::offered) return plausible.stage != Stage::out;
  const RunControl::Deadline extended(
      run_control_, policy_.share_of_confirmation(!accepted_.empty()) * run_control_.budget());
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
  std::ranges::stable_sort(kept_, {}, [this](const PlausiblePatch* each) {
    return wants_rivals() ? std::tuple(-worth_of(*each), false, 0UL)
                          : std::tuple(0.0, is_doubted(each), each->patch.edits);
  });
  const std::size_t limit = session_.request().max_patches;
  if (limit != 0 && kept_.size() > limit && !wants_rivals()) {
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
  // Each that drops out changes the ranking.
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    kept_.clear();
    const std::vector<Group> groups = ranker_.ranking();
    for (const Group& group : groups) {
      if ((!kept_.empty() && !has_only_suspects_ &&
           group.weight < notable_rival * groups.front().weight) ||
          kept_.size() == (has_only_suspects_ ? 2 : 1) * most_groups)
        break;
      PlausiblePatch& best = *group.members.front();
      has_changed = !confirm(best) || !judge(best);
      if (has_changed) break;
      has_only_suspects_ = (kept_.empty() || has_only_suspects_) &&
                           share_left_by_doubts(best) <= share_left_by_grave_doubt;
      kept_.push_back(&best);
    }
  }
}

bool PatchCollector::take_as_rivals(std::span<const Offer> offers, const std::string& repairer) {
  PlausiblePatch* likeliest = nullptr;
  for (const Offer& offer : offers) {
    PlausiblePatch* plausible = enter(offer, repairer);
    if (plausible == nullptr) continue;
    if (likeliest == nullptr || plausible->likelihood > likeliest->likelihood)
      likeliest = plausible;
  }
  if (likeliest == nullptr) return false;
  unless_stopped(run_control_, [&] {
    // Whatever becomes of the comparison, there is then a patch to report.
    if (accepted_.empty()) confirm(*likeliest);
    choose_among_rivals();
  });
  return !kept_.empty();
}

/// Returns whether it has kept a patch.
bool PatchCollector::work_through_queue() {
  // Each confirmation takes as long as thousands of candidates, and the search may find better.
  constexpr int most_at_once = 2;
  bool has_kept = false;
  for (int tries = 0; tries < most_at_once || kept_.empty(); ++tries) {
    PlausiblePatch* best = queue_.best();
    if (best == nullptr || (!kept_.empty() && queue_.weight_of(*best) <= worth_of(*kept_.front())))
      break;
    if (!confirm(*best)) continue;
    keep(*best);
    {
      const RunControl::Deadline extended(
          run_control_, policy_.share_of_confirmation(false) * run_control_.budget());
      ranker_.review(*best);
    }
    const Seconds start = run_control_.elapsed();
    const bool stands = is_doubted(best) || judge(*best);
    judging_time_ = std::max(judging_time_, run_control_.elapsed() - start);
    if (stands) keep(*best);
    has_kept = has_kept || stands;
    if (has_enough()) break;
  }
  return has_kept;
}

bool PatchCollector::take_by_coverage(std::span<const Offer> offers, const std::string& repairer) {
  std::vector<PlausiblePatch*> entered = std::exchange(reserved_, {});
  for (const Offer& offer : offers) {
    if (PlausiblePatch* plausible = enter(offer, repairer)) entered.push_back(plausible);
  }
  unless_stopped(run_control_, [&] { queue_.add(std::move(entered)); });
  bool has_kept = false;
  unless_stopped(run_control_, [&] { has_kept = work_through_queue(); });
  return has_kept;
}

void PatchCollector::finish_queue() {
  if (kept_.empty()) take_by_coverage({}, "");
  for (PlausiblePatch* each : accepted_) {
    if (kept_.empty() || each != kept_.front()) continue;
    if (auto doubt = each->review ? queue_.doubt_from_rivals(*each) : std::nullopt;
        doubt && each->review)
      each->review->push_back(std::move(*doubt));
    // The oracles have been spared a patch that its review doubts, until none better turned up.
    judge(*each);
  }
}

bool PatchCollector::take_one_by_one(std::span<const Offer> offers, const std::string& repairer) {
  bool is_any_accepted = false;
  unless_stopped(run_control_, [&] {
    for (const Offer& offer : offers) {
      PlausiblePatch* plausible =
          wants(count_edits(offer.edits)) ? enter(offer, repairer) : nullptr;
      if (plausible != nullptr && admit(*plausible)) is_any_accepted = true;
    }
  });
  return is_any_accepted;
}

bool PatchCollector::submit(std::span<const Offer> offers, const std::string& repairer) {
  if (has_enough()) return false;
  const RunControl::Deadline whole_budget(run_control_, run_control_.budget());
  if (!wants_rivals()) return take_one_by_one(offers, repairer);
  return policy_.can_compare ? take_as_rivals(offers, repairer)
                             : take_by_coverage(offers, repairer);
}

bool PatchCollector::reserve(const Offer& offer, const std::string& repairer) {
  PlausiblePatch* plausible = enter(offer, repairer);
  if (plausible != nullptr && policy_.weighs_coverage && wants_rivals()) {
    // Its rivals may well displace it, and there is overtime for confirming it if they do not.
    reserved_.push_back(plausible);
    return plausible->stage != Stage::out;
  }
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

/// The best of each group goes first, since time may run out.
void PatchCollector::compare_and_judge_kept() {
  for (PlausiblePatch* each : accepted_) {
    if (std::ranges::count(kept_, each) == 0) each->stage = Stage::out;
  }
  ranker_.compare();
  for (const Group& group : ranker_.ranking()) judge(*group.members.front());
  for (PlausiblePatch* each : accepted_) judge(*each);
}

void PatchCollector::finish() {
  try {
    if (wants_rivals() && policy_.weighs_coverage) finish_queue();
    if (wants_rivals() && policy_.can_compare && kept_.empty() && !accepted_.empty())
      choose_among_rivals();
    if (!wants_rivals() && ranker_.can_compare() && !kept_.empty()) compare_and_judge_kept();
  } catch (const Interrupted&) {
    run_control_.log(LogLevel::detail, "stopped with patches unassessed");
  }
  const auto standing = std::ranges::find_if(
      accepted_, [](const PlausiblePatch* each) { return each->stage != Stage::out; });
  if (kept_.empty() && standing != accepted_.end()) kept_.push_back(*standing);
  if (ranker_.can_compare()) sort_by_rank();
  const std::size_t asked = session_.request().max_patches;
  if (wants_rivals())
    kept_.resize(std::min({kept_.size(), most_groups, asked != 0 ? asked : most_groups}));
  report_.patches = ranker_.patches_of(kept_);
  report_.rejected = ranker_.patches_of(refuted_);
  if (kept_.empty()) report_.stats.first_patch_seconds.reset();
  if (!kept_.empty() && (kept_.size() > 1 || report_.patches.front().verdict != Verdict::trusted))
    report_.questions = ranker_.questions(kept_);
}

}  // namespace aprkit::detail
