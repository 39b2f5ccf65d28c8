#include "pipeline/patch_collector.hpp"

#include <algorithm>

#include "edit/diff.hpp"
#include "edit/render.hpp"

namespace aprkit::detail {
namespace {

/// A patch found as the budget ends is worth this much overtime to confirm.
constexpr double overtime = 1.5;

bool includes(const Candidate& whole, const Candidate& part) {
  return std::ranges::all_of(
      part, [&](const Edit& edit) { return std::ranges::find(whole, edit) != whole.end(); });
}

Verdict verdict_of(const std::vector<Evidence>& evidence) {
  const auto has = [&](Finding finding) {
    return std::ranges::any_of(
        evidence, [&](const Evidence& item) { return item.judgement.finding == finding; });
  };
  if (has(Finding::refutes)) return Verdict::refuted;
  // Support alone does not make a patch trusted: nothing says how much an oracle's is worth.
  return has(Finding::doubts) ? Verdict::suspect : Verdict::uncertain;
}

}  // namespace

PatchCollector::PatchCollector(Session& session, const std::vector<Chosen>& oracles,
                               RepairReport& report)
    : session_(session), report_(report), confirmer_(session.subject()) {
  for (const Chosen& chosen : oracles) {
    judges_.push_back(
        {&chosen, call_component(chosen, [&] { return chosen.component->create<Oracle>(); })});
  }
}

bool PatchCollector::has_enough() const {
  return !session_.request().all && !report_.patches.empty();
}

bool PatchCollector::wants(std::size_t edits) const {
  // Once the list is known to overflow, confirming is a waste unless the patch could enter it.
  return !has_enough() &&
         (!report_.stats.truncated || report_.patches.back().verdict == Verdict::suspect ||
          edits < report_.patches.back().edits);
}

bool PatchCollector::could_be_reported(const Candidate& candidate) const {
  if (!wants(candidate.size())) return false;
  return std::ranges::none_of(accepted_,
                              [&](const auto& other) { return includes(candidate, other.second); });
}

bool PatchCollector::submit(const Candidate& candidate, const std::string& repairer) {
  auto changes = render(candidate);
  if (!changes || changes->empty()) return false;
  Patch patch;
  patch.diff = unified_diff(*changes);
  patch.changes = std::move(*changes);
  patch.repairer = repairer;
  patch.edits = candidate.size();

  const auto [answer, is_new] = answers_.try_emplace(patch.diff, false);
  if (!is_new || !could_be_reported(candidate)) return answer->second;
  const Monitor::Deadline extended(session_.monitor(), overtime * session_.monitor().budget());
  try {
    answer->second = examine(candidate, std::move(patch));
  } catch (const Interrupted&) {
    session_.monitor().log(LogLevel::info, "stopped while confirming a patch, which is left out");
  }
  return answer->second;
}

bool PatchCollector::examine(const Candidate& candidate, Patch patch) {
  Monitor& monitor = session_.monitor();
  if (const auto objection = confirmer_.objection(patch.changes)) {
    ++report_.stats.unconfirmed;
    monitor.log(LogLevel::detail, "turned a candidate down: " + *objection + "\n" + patch.diff);
    return false;
  }
  judge(candidate, patch);
  if (patch.verdict == Verdict::refuted) {
    report_.rejected.push_back(std::move(patch));
    return false;
  }
  if (!report_.stats.first_patch_seconds) {
    report_.stats.first_patch_seconds = monitor.elapsed().count();
  }
  keep(candidate, std::move(patch));
  monitor.patches = report_.patches.size();
  return true;
}

void PatchCollector::judge(const Candidate& candidate, Patch& patch) {
  for (const Judge& judge : judges_) {
    ContextState state{
        .session = session_, .chosen = *judge.chosen, .edits = &candidate, .patch = &patch};
    Judgement judgement =
        call_component(*judge.chosen, [&] { return judge.oracle->judge(OracleContext(state)); });
    if (judgement.finding == Finding::refutes && judgement.witness.empty()) {
      judgement.finding = Finding::doubts;
    }
    patch.evidence.push_back({judge.chosen->component->id, std::move(judgement)});
  }
  patch.verdict = verdict_of(patch.evidence);
}

void PatchCollector::keep(const Candidate& candidate, Patch patch) {
  std::vector<Patch>& patches = report_.patches;
  std::erase_if(patches,
                [&](const Patch& other) { return includes(accepted_.at(other.diff), candidate); });
  accepted_[patch.diff] = candidate;
  patches.push_back(std::move(patch));
  std::ranges::stable_sort(patches, {},
                           [](const Patch& each) { return std::pair(each.verdict, each.edits); });
  const std::size_t limit = session_.request().max_patches;
  if (limit != 0 && patches.size() > limit) {
    patches.pop_back();
    report_.stats.truncated = true;
  }
}

}  // namespace aprkit::detail
