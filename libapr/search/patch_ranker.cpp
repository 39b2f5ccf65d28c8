#include "search/patch_ranker.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "evidence/verdict/calibration.hpp"
#include "evidence/verdict/questions.hpp"
#include "host/context_state.hpp"
#include "review/evidence.hpp"
#include "review/review.hpp"
#include "source/edit/diff.hpp"
#include "source/edit/render.hpp"

namespace aprkit::detail {
namespace {

using Stage = PlausiblePatch::Stage;

/// Each of these costs the differential tester two builds.
constexpr std::size_t most_unwoven = 5;
/// With fewer generated inputs, agreeing on all of them says little.
constexpr std::ptrdiff_t least_samples = 8;

/// Of a search's patches, only so many are worth the time of the brief oracles.
constexpr std::size_t most_judged_fully = 3;

/// Zero if it is not worth starting.
Seconds time_for_brief_oracle(const ComponentRecord& oracle, const PlausiblePatch& plausible,
                              const PreparedSubject& prepared) {
  const Seconds allowed = 2 * time_for_optional_check(prepared);
  if (oracle.is_brief_default)
    return std::min(std::clamp(allowed, Seconds(6), Seconds(12)),
                    prepared.runner.run_control().time_left() / 4);
  // It will need a build, and a few runs of the tests.
  Seconds least = prepared.runner.woven_build_time();
  for (const TestRecord& test : plausible.version->covering_tests) least += 4 * test.time;
  return least < allowed ? allowed : Seconds(0);
}

std::string outcome_of(const Run& run) {
  if (!run.has_ended()) return run.fault == Run::Fault::hang ? "hangs" : "crashes";
  return run.status != 0 ? fmt::format("exits with {}", run.status)
                         : "prints " + excerpt(run.output);
}

}  // namespace

PatchRanker::PatchRanker(Session& session, const std::vector<Chosen>& oracles)
    : session_(session),
      confirmer_(session.prepared(), session.request().test_timeout.has_value()),
      reviews_(!oracles.empty() && session.cegis() == nullptr),
      tester_(oracles.empty() ? nullptr : session.tester()) {
  for (const Chosen& chosen : oracles)
    oracles_.push_back(
        {&chosen, call_component(chosen, [&] { return chosen.component->create<Oracle>(); })});
}

PlausiblePatch& PatchRanker::enter(Candidate edits, std::vector<FileChange> changes,
                                   const std::string& repairer, double likelihood) {
  likelihood = likelihood > 0 ? std::min(likelihood, 1.0) : Offer().likelihood;
  std::string diff = unified_diff(changes);
  const auto known = std::ranges::find_if(
      patches_, [&](const PlausiblePatch& each) { return each.patch.diff == diff; });
  if (known != patches_.end()) {
    known->likelihood = std::max(known->likelihood, likelihood);
    return *known;
  }
  Patch patch{.diff = std::move(diff),
              .changes = std::move(changes),
              .repairer = repairer,
              .edits = count_edits(edits)};
  return patches_.emplace_back(PlausiblePatch{std::move(edits), likelihood, std::move(patch)});
}

bool PatchRanker::confirm(PlausiblePatch& plausible) { return confirm(plausible, {}); }

bool PatchRanker::confirm(PlausiblePatch& plausible, Demands demands) {
  if (plausible.stage != Stage::offered) return plausible.stage != Stage::out;
  Confirmation result = confirmer_.confirm(plausible.patch.changes, demands);
  plausible.stage = result.defect ? Stage::out : Stage::confirmed;
  plausible.patch.defect = result.defect;
  plausible.patch.tests = result.tests;
  plausible.mended = result.tests.fixed;
  if (result.defect)
    plausible.patch.evidence.push_back(evidence_of_defect(result, plausible.patch));
  plausible.version = std::make_shared<PatchedVersion>(std::move(result.version));
  return !result.defect;
}

bool PatchRanker::confirm_and_review(PlausiblePatch& plausible, bool allows_old_failures) {
  if (plausible.stage != Stage::offered) return plausible.stage != Stage::out;
  const Subject& subject = session_.runner().subject();
  // A patch that brings a test says by that what it is for.
  const bool may_bring_test =
      reviews_ && session_.request().fix.empty() &&
      std::ranges::any_of(plausible.patch.changes, [&](const FileChange& change) {
        return subject.kind_of(change.path) == FileKind::test;
      });
  if (!confirm(plausible, {true, allows_old_failures || may_bring_test})) return false;
  if (!reviews_) return true;
  PatchUnderReview patch(session_.prepared(), plausible.patch, *plausible.version);
  plausible.has_unsupported_part = true;
  review_outside_patch(patch, plausible.review.emplace());
  // In a project, the tests are the only check of what the patch does.
  const bool is_unchecked = tester_ == nullptr && std::ranges::count(*plausible.review, "coverage",
                                                                     &Evidence::oracle) > 0;
  plausible.has_unsupported_part = !patch.are_all_parts_needed || is_unchecked;
  plausible.mended = patch.mended;
  plausible.unneeded = patch.unneeded;
  const TestChanges& tests = plausible.patch.tests;
  const bool leaves_failure =
      std::ranges::any_of(plausible.version->tests.baseline.tests, [&](const TestRecord& test) {
        return std::ranges::count(tests.still_failing, test.name()) > 0;
      });
  if (allows_old_failures || !leaves_failure || patch.may_mend_any ||
      patch.mended.size() > tests.fixed.size())
    return true;
  plausible.stage = Stage::out;
  plausible.patch.defect = Defect::fails_tests;
  plausible.patch.evidence.push_back(
      evidence_of_defect({Defect::fails_tests, describe_failures(tests)}, plausible.patch));
  return false;
}

std::string PatchRanker::replay_command(const Input& input) const {
  const Subject& subject = session_.runner().subject();
  return subject.has_driver() ? subject.replay_command(input) : aprkit::replay_command(input);
}

Judgement PatchRanker::ask(ActiveOracle& judge, const PlausiblePatch& plausible) {
  RunControl& run_control = session_.run_control();
  run_control.check();
  run_control.set_activity(judge.chosen->component->id);
  ContextState state{.session = session_, .chosen = *judge.chosen, .plausible = &plausible};
  const auto call = [&] {
    return call_component(*judge.chosen, [&] { return judge.oracle->judge(OracleContext(state)); });
  };
  if (!judge.chosen->is_optional) return call();
  if (plausible.edits.empty() ||
      (!plausible.patch.repairer.empty() && judged_ >= most_judged_fully))
    return {};
  // All oracles share the generated inputs, so those count against the time of none.
  session_.behaviour_change(plausible);
  const Seconds allowed =
      time_for_brief_oracle(*judge.chosen->component, plausible, session_.prepared());
  try {
    const RunControl::Deadline deadline(run_control, run_control.elapsed() + allowed);
    if (allowed > Seconds(0) && !judge.is_too_slow) {
      Judgement judgement = call();
      run_control.log(LogLevel::detail, judge.chosen->component->id + ": " + judgement.reason);
      return judgement;
    }
  } catch (const Interrupted&) {
    run_control.check();
    judge.is_too_slow = true;
  }
  const std::string& id = judge.chosen->component->id;
  return {.reason = fmt::format("This check is slow here, so it runs only with --oracle {}.", id),
          .next_step = fmt::format("Add --oracle {} if you want its findings.", id)};
}

void PatchRanker::review(PlausiblePatch& plausible) {
  if (!reviews_ || plausible.review || plausible.stage != Stage::confirmed) return;
  Findings findings;
  review_found_patch({session_.prepared(), plausible.patch, *plausible.version}, findings);
  plausible.review = std::move(findings);
}

std::optional<Judgement> PatchRanker::refusal_of(const Candidate& edits) const {
  const auto found = std::ranges::find(patches_, edits, &PlausiblePatch::edits);
  if (found == patches_.end()) return std::nullopt;
  std::vector<Evidence> all = found->patch.evidence;
  if (const auto& findings = found->review)
    all.insert(all.end(), findings->begin(), findings->end());
  if (const auto& extent = found->extent) all.push_back(*extent);
  for (const Finding finding : {Finding::refutes, Finding::doubts}) {
    for (const Evidence& each : all) {
      if (each.judgement.finding == finding) return each.judgement;
    }
  }
  return std::nullopt;
}

bool PatchRanker::judge(PlausiblePatch& plausible) {
  if (plausible.stage != Stage::confirmed) return plausible.stage != Stage::out;
  review(plausible);
  std::vector<Evidence>& evidence = plausible.patch.evidence;
  // Those that were heard before time ran out are not asked again.
  for (ActiveOracle& judge : std::span(oracles_).subspan(evidence.size())) {
    const bool is_needless =
        judge.chosen->is_optional && verdict_on(plausible, {}) == Verdict::refuted;
    Judgement judgement = is_needless ? Judgement() : ask(judge, plausible);
    if (judgement.input && judgement.witness.empty())
      judgement.witness = replay_command(*judgement.input);
    if (judgement.finding == Finding::refutes && judgement.witness.empty())
      judgement.finding = Finding::doubts;
    evidence.push_back({judge.chosen->component->id, std::move(judgement)});
  }
  const bool is_refuted = verdict_on(plausible, {}) == Verdict::refuted;
  if (tester_ != nullptr && !is_refuted) session_.behaviour_change(plausible);
  judged_ += is_refuted ? 0 : 1;
  plausible.stage = is_refuted ? Stage::out : Stage::judged;
  return !is_refuted;
}

void PatchRanker::place_in_group(PlausiblePatch& plausible) {
  const auto runs_alike = [&](const Run& left, const Run& right) {
    return left.fault == right.fault && tester_->agree(left, right);
  };
  const auto alike = std::ranges::find_if(groups_, [&](std::span<const Run> other) {
    return std::ranges::equal(other, plausible.behaviour, runs_alike);
  });
  plausible.group = alike - groups_.begin();
  if (alike == groups_.end()) groups_.push_back(plausible.behaviour);
}

void PatchRanker::estimate(PlausiblePatch& plausible) {
  const auto generated = std::ranges::count_if(
      tester_->samples(), [](const Sample& each) { return each.origin != Sample::Origin::test; });
  const std::vector<TestRecord>& tests = session_.prepared().baseline.tests;
  const auto failing =
      static_cast<std::size_t>(std::ranges::count(tests, false, &TestRecord::passes));
  if (generated < least_samples || failing == 0 || !tester_->is_calibrated()) return;
  plausible.is_better_tested =
      tests.size() > calibration::most_tests || failing > calibration::most_failing_tests;
  for (const ActiveOracle& judge : oracles_) {
    ContextState state{.session = session_, .chosen = *judge.chosen, .plausible = &plausible};
    const auto own =
        call_component(*judge.chosen, [&] { return judge.oracle->estimate(OracleContext(state)); });
    if (own && std::isfinite(*own)) plausible.estimate = plausible.estimate.value_or(0) + *own;
  }
  // Searches seldom write such a patch, so the weights know nothing of it.
  constexpr double cost_of_special_case = 8;
  if (plausible.estimate && singles_out_input(session_.prepared(), plausible.patch.changes))
    *plausible.estimate -= cost_of_special_case;
}

void PatchRanker::compare() {
  if (!can_compare()) return;
  std::vector<PlausiblePatch*> fresh;
  for (PlausiblePatch& each : patches_) {
    if (!each.group && each.stage != Stage::out) fresh.push_back(&each);
  }
  if (fresh.empty()) return;
  std::ranges::stable_sort(fresh, std::greater(), &PlausiblePatch::likelihood);
  const std::size_t capacity = tester_->capacity();
  std::vector<Candidate> candidates;
  std::size_t unwoven = 0;
  std::erase_if(fresh, [&](PlausiblePatch* each) {
    const bool is_left_out = each->stage == Stage::offered &&
                             (candidates.size() >= capacity ||
                              (!plan_switches(each->edits) && ++unwoven > most_unwoven));
    if (!is_left_out) candidates.push_back(each->edits);
    return is_left_out;
  });
  session_.run_control().set_activity("comparing patches");
  // Someone else's patch may be large, and a build of its own shows the paths within it.
  for (const PlausiblePatch* each : fresh) {
    if (each->patch.repairer.empty()) tester_->behaviour(each->edits);
  }
  tester_->run_all(candidates);
  for (PlausiblePatch* each : fresh) {
    each->behaviour = tester_->behaviour(each->edits);
    if (each->behaviour.empty()) continue;
    estimate(*each);
    place_in_group(*each);
  }
}

std::vector<Group> PatchRanker::ranking() {
  std::vector<PlausiblePatch*> all;
  const bool any_compared = std::ranges::any_of(
      patches_, [](const PlausiblePatch& each) { return each.group && each.stage != Stage::out; });
  for (PlausiblePatch& each : patches_) {
    if (each.group || each.stage != Stage::offered || !any_compared) all.push_back(&each);
  }
  return rank_groups(all);
}

std::optional<Evidence> PatchRanker::evidence_of_rivals(const PlausiblePatch& plausible,
                                                        std::span<const Group> groups) const {
  const Group* rival = equal_rival_of(plausible, groups);
  const auto sample = rival != nullptr
                          ? sample_between(plausible, *rival->members.front(), *tester_)
                          : std::nullopt;
  if (!sample) return std::nullopt;
  const Input& input = tester_->samples()[*sample].input;
  return Evidence{
      "rivals",
      {Finding::abstains,
       fmt::format("Another patch that passes the tests is at least about as likely. On {} it {}, "
                   "and this one {}.",
                   excerpt(input), outcome_of(rival->members.front()->behaviour[*sample]),
                   outcome_of(plausible.behaviour[*sample])),
       replay_command(input), input}};
}

std::vector<Patch> PatchRanker::patches_of(
    std::span<const PlausiblePatch* const> plausible_patches) {
  const std::vector<Group> groups = ranking();
  std::vector<Patch> patches;
  std::vector<std::size_t> numbered;
  for (const PlausiblePatch* plausible : plausible_patches) {
    Patch& patch = patches.emplace_back(plausible->patch);
    patch.verdict = verdict_on(*plausible, groups);
    if (const auto& change = plausible->change)
      std::tie(patch.differences, patch.inputs) = std::tie(change->differences, change->inputs);
    const bool is_out = plausible->stage == Stage::out;
    if (!is_out && !plausible->is_better_tested)
      patch.confidence = confidence_in(*plausible, groups);
    for (const ActiveOracle& judge :
         std::span(oracles_).subspan(is_out ? oracles_.size() : patch.evidence.size()))
      patch.evidence.push_back(
          {judge.chosen->component->id,
           {Finding::abstains, "The run ended before this check was made. Raise --budget."}});
    // An oracle that no one asked for is heard only if it has something to point to.
    std::erase_if(patch.evidence, [&](const Evidence& each) {
      return each.judgement.finding == Finding::abstains && each.judgement.next_step.empty() &&
             std::ranges::any_of(oracles_, [&](const ActiveOracle& judge) {
               return judge.chosen->is_optional && judge.chosen->component->id == each.oracle;
             });
    });
    if (const auto& extent = plausible->extent) patch.evidence.push_back(*extent);
    if (plausible->review)
      std::ranges::copy(*plausible->review, std::back_inserter(patch.evidence));
    if (auto evidence = evidence_of_rivals(*plausible, groups))
      patch.evidence.push_back(std::move(*evidence));
    doubt_if_unlikely(patch);
    complete_evidence(patch);
    if (is_out || !plausible->group) continue;
    if (std::ranges::count(numbered, *plausible->group) == 0) numbered.push_back(*plausible->group);
    patch.group = 1 + std::ranges::find(numbered, *plausible->group) - numbered.begin();
  }
  return patches;
}

std::vector<Question> PatchRanker::questions(std::span<const PlausiblePatch* const> reported) {
  return can_compare() ? questions_about(ranking(), reported, *tester_) : std::vector<Question>();
}

}  // namespace aprkit::detail
