#include "search/contest.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "evidence/verdict/calibration.hpp"
#include "evidence/verdict/questions.hpp"
#include "host/context_state.hpp"
#include "source/edit/diff.hpp"
#include "source/edit/render.hpp"

namespace aprkit::detail {
namespace {

using Stage = Contender::Stage;

/// Each of these costs the lab two builds.
constexpr std::size_t most_unwoven = 5;
/// With fewer generated inputs, agreeing on all of them says little.
constexpr std::ptrdiff_t least_samples = 8;

std::string outcome_of(const Run& run) {
  if (!run.has_ended()) return run.fault == Run::Fault::hang ? "hangs" : "crashes";
  return run.status != 0 ? fmt::format("exits with {}", run.status)
                         : "prints " + excerpt(run.output);
}

}  // namespace

Contest::Contest(Session& session, const std::vector<Chosen>& oracles)
    : session_(session),
      confirmer_(session.subject()),
      lab_(oracles.empty() ? nullptr : session.lab()) {
  for (const Chosen& chosen : oracles)
    judges_.push_back(
        {&chosen, call_component(chosen, [&] { return chosen.component->create<Oracle>(); })});
}

Contender& Contest::enter(Candidate edits, std::vector<FileChange> changes,
                          const std::string& repairer, double likelihood) {
  likelihood = likelihood > 0 ? std::min(likelihood, 1.0) : Offer().likelihood;
  std::string diff = unified_diff(changes);
  const auto known = std::ranges::find_if(
      contenders_, [&](const Contender& each) { return each.patch.diff == diff; });
  if (known != contenders_.end()) {
    known->likelihood = std::max(known->likelihood, likelihood);
    return *known;
  }
  Patch patch{.diff = std::move(diff),
              .changes = std::move(changes),
              .repairer = repairer,
              .edits = count_edits(edits)};
  return contenders_.emplace_back(Contender{std::move(edits), likelihood, std::move(patch)});
}

bool Contest::confirm(Contender& contender) {
  if (contender.stage != Stage::offered) return contender.stage != Stage::out;
  Confirmation result = confirmer_.confirm(contender.patch.changes);
  contender.is_dead = std::move(result.is_dead);
  contender.stage = result.defect ? Stage::out : Stage::confirmed;
  contender.patch.defect = result.defect;
  if (result.defect)
    contender.patch.evidence.push_back({"tests", {Finding::refutes, std::move(result.reason)}});
  return !result.defect;
}

bool Contest::judge(Contender& contender) {
  if (contender.stage != Stage::confirmed) return contender.stage != Stage::out;
  std::vector<Evidence>& evidence = contender.patch.evidence;
  // Those that were heard before time ran out are not asked again.
  for (const Judge& judge : std::span(judges_).subspan(evidence.size())) {
    session_.monitor().check();
    session_.monitor().set_activity(judge.chosen->component->id);
    ContextState state{.session = session_, .chosen = *judge.chosen, .contender = &contender};
    Judgement judgement =
        call_component(*judge.chosen, [&] { return judge.oracle->judge(OracleContext(state)); });
    if (judgement.input && judgement.witness.empty())
      judgement.witness = replay_command(*judgement.input);
    if (judgement.finding == Finding::refutes && judgement.witness.empty())
      judgement.finding = Finding::doubts;
    evidence.push_back({judge.chosen->component->id, std::move(judgement)});
  }
  const bool is_refuted = verdict_on(contender, {}) == Verdict::refuted;
  contender.stage = is_refuted ? Stage::out : Stage::judged;
  return !is_refuted;
}

void Contest::place_in_group(Contender& contender) {
  const auto runs_alike = [&](const Run& left, const Run& right) {
    return left.fault == right.fault && lab_->agree(left, right);
  };
  const auto alike = std::ranges::find_if(groups_, [&](std::span<const Run> other) {
    return std::ranges::equal(other, contender.behaviour, runs_alike);
  });
  contender.group = alike - groups_.begin();
  if (alike == groups_.end()) groups_.push_back(contender.behaviour);
}

void Contest::estimate(Contender& contender) {
  const auto generated = std::ranges::count_if(
      lab_->samples(), [](const Sample& each) { return each.origin != Sample::Origin::test; });
  const std::vector<TestRecord>& tests = session_.subject().baseline.tests;
  const auto failing =
      static_cast<std::size_t>(std::ranges::count(tests, false, &TestRecord::passes));
  if (generated < least_samples || failing == 0) return;
  contender.is_better_tested =
      tests.size() > calibration::most_tests || failing > calibration::most_failing_tests;
  for (const Judge& judge : judges_) {
    ContextState state{.session = session_, .chosen = *judge.chosen, .contender = &contender};
    const auto own =
        call_component(*judge.chosen, [&] { return judge.oracle->estimate(OracleContext(state)); });
    if (own && std::isfinite(*own)) contender.estimate = contender.estimate.value_or(0) + *own;
  }
}

void Contest::compare() {
  if (!can_compare()) return;
  std::vector<Contender*> fresh;
  for (Contender& each : contenders_) {
    if (!each.group && each.stage != Stage::out) fresh.push_back(&each);
  }
  if (fresh.empty()) return;
  std::ranges::stable_sort(fresh, std::greater(), &Contender::likelihood);
  const std::size_t capacity = lab_->capacity();
  std::vector<Candidate> candidates;
  std::size_t unwoven = 0;
  std::erase_if(fresh, [&](Contender* each) {
    const bool is_left_out = each->stage == Stage::offered &&
                             (candidates.size() >= capacity ||
                              (!plan_switches(each->edits) && ++unwoven > most_unwoven));
    if (!is_left_out) candidates.push_back(each->edits);
    return is_left_out;
  });
  session_.monitor().set_activity("comparing patches");
  // Someone else's patch may be large, and a build of its own shows the paths within it.
  for (const Contender* each : fresh) {
    if (each->patch.repairer.empty()) lab_->behaviour(each->edits);
  }
  lab_->study(candidates);
  for (Contender* each : fresh) {
    each->behaviour = lab_->behaviour(each->edits);
    if (each->behaviour.empty()) continue;
    estimate(*each);
    place_in_group(*each);
  }
}

std::vector<Group> Contest::standings() {
  std::vector<Contender*> all;
  const bool any_compared = std::ranges::any_of(
      contenders_, [](const Contender& each) { return each.group && each.stage != Stage::out; });
  for (Contender& each : contenders_) {
    if (each.group || each.stage != Stage::offered || !any_compared) all.push_back(&each);
  }
  return standings_of(all);
}

std::optional<Evidence> Contest::evidence_of_rivals(const Contender& contender,
                                                    std::span<const Group> groups) const {
  const Group* rival = equal_rival_of(contender, groups);
  const auto sample =
      rival != nullptr ? sample_between(contender, *rival->members.front(), *lab_) : std::nullopt;
  if (!sample) return std::nullopt;
  const Input& input = lab_->samples()[*sample].input;
  return Evidence{
      "rivals",
      {Finding::abstains,
       fmt::format("Another patch that passes the tests is at least about as likely. On {} it {}, "
                   "and this one {}.",
                   excerpt(input), outcome_of(rival->members.front()->behaviour[*sample]),
                   outcome_of(contender.behaviour[*sample])),
       replay_command(input), input}};
}

std::vector<Patch> Contest::patches_of(std::span<const Contender* const> contenders) {
  const std::vector<Group> groups = standings();
  std::vector<Patch> patches;
  std::vector<std::size_t> numbered;
  for (const Contender* contender : contenders) {
    Patch& patch = patches.emplace_back(contender->patch);
    patch.verdict = verdict_on(*contender, groups);
    if (contender->stage == Stage::out) continue;
    if (!contender->is_better_tested) patch.confidence = confidence_in(*contender, groups);
    for (const Judge& judge : std::span(judges_).subspan(patch.evidence.size()))
      patch.evidence.push_back(
          {judge.chosen->component->id, {Finding::abstains, "The run ended before its turn."}});
    if (!contender->group) continue;
    if (auto evidence = evidence_of_rivals(*contender, groups))
      patch.evidence.push_back(std::move(*evidence));
    if (std::ranges::count(numbered, *contender->group) == 0) numbered.push_back(*contender->group);
    patch.group = 1 + std::ranges::find(numbered, *contender->group) - numbered.begin();
  }
  return patches;
}

std::vector<Question> Contest::questions(std::span<const Contender* const> reported) {
  return can_compare() ? questions_about(standings(), reported, *lab_) : std::vector<Question>();
}

}  // namespace aprkit::detail
