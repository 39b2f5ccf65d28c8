#include "search/assessment.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "host/cegis_loop.hpp"
#include "host/services/outside_patches.hpp"
#include "search/rivals.hpp"
#include "search/search.hpp"
#include "source/edit/changes.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

std::vector<Chosen> oracles_for_assessment(Session& session, const Selection& selection) {
  std::vector<Chosen> oracles = choose_oracles(selection, session.request());
  if (session.cegis() != nullptr) {
    oracles.insert(oracles.begin(), session.cegis()->oracle());
  } else if (!session.request().oracles) {
    std::ranges::move(selection.optional_oracles(true), std::back_inserter(oracles));
  }
  return oracles;
}

void warn_of_unreviewed_files(const BuildRunner& runner, const GivenPatch& given) {
  const std::vector<std::string> paths = paths_outside(runner.program(), given.changes);
  if (paths.empty()) return;
  runner.run_control().log(
      LogLevel::warning,
      fmt::format("{} also changes {}, which no oracle reads; check that it weakens no test",
                  given.name, list_of(paths)));
}

/// So that generated inputs take the patches' new branches.
void aim_at_constants(Session& session, std::span<GivenPatch* const> patches) {
  std::vector<std::string> constants;
  for (const GivenPatch* given : patches) {
    for (const TokenChange& change :
         changed_tokens(Program(session.runner().program()), given->changes)) {
      for (const std::string& word : change.added) {
        if (std::ranges::count(change.removed, word) == 0) constants.push_back(word);
      }
    }
  }
  session.tester()->aim_at(constants);
}

void weigh_and_judge(Session& session, const Selection& selection, PatchRanker& ranker,
                     std::span<PlausiblePatch* const> entered) {
  if (std::ranges::any_of(entered, [](const PlausiblePatch* each) {
        return each->stage != PlausiblePatch::Stage::out;
      })) {
    // Someone chose these, which makes each as likely beforehand as anything that a search finds.
    const double likelihood = seek_rivals(session, selection, ranker);
    for (PlausiblePatch* each : entered) each->likelihood = std::max(each->likelihood, likelihood);
    ranker.compare();
  }
  for (PlausiblePatch* each : entered) ranker.judge(*each);
}

}  // namespace

std::vector<Question> assess_patches(Session& session, const Selection& selection,
                                     std::span<GivenPatch* const> patches,
                                     bool allows_old_failures) {
  const std::vector<Chosen> oracles = oracles_for_assessment(session, selection);
  const BuildRunner& runner = session.prepared().runner;
  PatchRanker ranker(session, oracles);
  if (ranker.can_compare()) aim_at_constants(session, patches);
  std::vector<PlausiblePatch*> entered;
  try {
    for (GivenPatch* given : patches) {
      session.run_control().set_activity("testing " + given->name);
      entered.push_back(&ranker.enter(as_edits(Program(runner.program()), given->changes),
                                      given->changes, "", 0));
      ranker.confirm_and_review(*entered.back(), allows_old_failures);
      given->is_reviewed = true;
      if (!entered.back()->review && !entered.back()->patch.defect)
        warn_of_unreviewed_files(runner, *given);
    }
    weigh_and_judge(session, selection, ranker, entered);
  } catch (const Interrupted&) {
    session.run_control().log(LogLevel::warning,
                              "the run ended before every check was made; raise --budget");
    if (!entered.empty() && entered.back()->stage == PlausiblePatch::Stage::offered)
      entered.pop_back();
  }
  const std::vector<const PlausiblePatch*> reported(entered.begin(), entered.end());
  std::vector<Patch> results = ranker.patches_of(reported);
  const bool is_open = std::ranges::any_of(
      results, [](const Patch& each) { return each.group && each.verdict != Verdict::trusted; });
  for (std::size_t i = 0; i < results.size(); ++i) patches[i]->result = std::move(results[i]);
  return is_open ? ranker.questions(reported) : std::vector<Question>();
}

}  // namespace aprkit::detail
