#include <algorithm>

#include <fmt/core.h>

#include <aprkit/aprkit.hpp>

#include "host/cegis_loop.hpp"
#include "host/services/outside_patches.hpp"
#include "search/fault_localization.hpp"
#include "search/patch_ranker.hpp"
#include "search/search.hpp"
#include "source/edit/changes.hpp"
#include "source/edit/render.hpp"
#include "support/text.hpp"

namespace aprkit {
namespace detail {
namespace {

/// Enters what the repairers first find as rivals, unconfirmed.
class RivalSink : public PatchSink {
public:
  explicit RivalSink(PatchRanker& ranker) : ranker_(ranker) {}

  bool submit(std::span<const Offer> offers, const std::string& repairer) override {
    for (const Offer& offer : offers) has_enough_ = reserve(offer, repairer) || has_enough_;
    return has_enough_;
  }
  bool reserve(const Offer& offer, const std::string& repairer) override {
    auto changes = render(offer.edits);
    if (!changes || changes->empty()) return false;
    likeliest_ = std::max(
        likeliest_,
        ranker_.enter(offer.edits, std::move(*changes), repairer, offer.likelihood).likelihood);
    return true;
  }
  [[nodiscard]] bool wants_rivals() const override { return true; }
  [[nodiscard]] bool wants(std::size_t /*edits*/) const override { return !has_enough_; }
  [[nodiscard]] bool has_enough() const override { return has_enough_; }
  [[nodiscard]] double likeliest() const { return likeliest_; }

private:
  PatchRanker& ranker_;
  bool has_enough_ = false;
  double likeliest_ = 0;
};

/// Returns the likelihood of the likeliest rival, or 0.
double seek_rivals(Session& session, const Selection& selection, PatchRanker& ranker) {
  std::vector<Chosen> repairers = selection.defaults(ComponentKind::repairer);
  std::erase_if(repairers, [](const Chosen& each) { return each.component->needs_specification; });
  const std::vector<Chosen> localizers = selection.defaults(ComponentKind::localizer);
  if (!ranker.can_compare() || repairers.empty() || localizers.empty() ||
      std::ranges::all_of(session.prepared().baseline.tests, &TestRecord::passes)) {
    return 0;
  }
  const Ranking suspects = rank_suspects(session, localizers.front());
  if (suspects.empty()) return 0;
  RunControl& run_control = session.run_control();
  const Seconds time =
      std::min(run_control.time_left() / 2, Seconds(4) + (5 * run_control.elapsed()));
  const RunControl::Deadline deadline(run_control, run_control.elapsed() + time);
  RivalSink sink(ranker);
  std::vector<std::string> started;
  search(session, repairers, suspects, sink, started);
  return sink.likeliest();
}

void warn_of_unread_files(const BuildRunner& runner, const NamedDiff& diff,
                          std::span<const FileChange> changes) {
  const std::vector<std::string> paths = paths_outside(runner.program(), changes);
  if (!paths.empty()) {
    runner.run_control().log(
        LogLevel::warning,
        fmt::format("{} also changes {}, which no oracle reads; check that it weakens no test",
                    diff.name, list_of(paths)));
  }
}

void assess_all(Session& session, const Selection& selection, std::span<const NamedDiff> diffs,
                AssessReport& report) {
  std::vector<Chosen> oracles = choose_oracles(selection, session.request());
  if (session.cegis() != nullptr) oracles.insert(oracles.begin(), session.cegis()->oracle());
  const BuildRunner& runner = session.prepared().runner;
  report.root = runner.subject().root();
  report.tests = session.prepared().baseline.summary();
  PatchRanker ranker(session, oracles);
  std::deque<PlausiblePatch> misfits;
  std::vector<PlausiblePatch*> given;
  for (const NamedDiff& diff : diffs) {
    AppliedDiff applied = apply_diff(diff.text, session);
    if (applied.changes.empty()) {
      Patch patch{.diff = diff.text,
                  .evidence = {{"tests", {Finding::refutes, applied.problem}}},
                  .defect = Defect::does_not_apply};
      given.push_back(&misfits.emplace_back(
          PlausiblePatch{{}, 0, std::move(patch), PlausiblePatch::Stage::out}));
      continue;
    }
    warn_of_unread_files(runner, diff, applied.changes);
    Candidate edits = as_edits(Program(runner.program()), applied.changes);
    given.push_back(&ranker.enter(std::move(edits), std::move(applied.changes), "", 0));
    session.run_control().set_activity("testing " + diff.name);
    ranker.confirm(*given.back());
  }

  try {
    if (std::ranges::any_of(given, [](const PlausiblePatch* each) {
          return each->stage != PlausiblePatch::Stage::out;
        })) {
      // Someone chose these, which makes each as likely beforehand as anything that a search finds.
      const double likelihood = seek_rivals(session, selection, ranker);
      for (PlausiblePatch* each : given) each->likelihood = std::max(each->likelihood, likelihood);
      ranker.compare();
    }
    for (PlausiblePatch* each : given) ranker.judge(*each);
  } catch (const Interrupted&) {
    session.run_control().log(LogLevel::warning,
                              "the run ended before every oracle was heard; raise --budget");
  }
  const std::vector<const PlausiblePatch*> reported(given.begin(), given.end());
  report.patches = ranker.patches_of(reported);
  for (std::size_t i = 0; i < diffs.size(); ++i) report.patches[i].repairer = diffs[i].name;
  if (std::ranges::any_of(report.patches, [](const Patch& each) {
        return each.group && each.verdict != Verdict::trusted;
      }))
    report.questions = ranker.questions(reported);
}

}  // namespace
}  // namespace detail

AssessReport assess(const Registry& registry, const Request& request,
                    std::span<const NamedDiff> diffs) {
  using namespace detail;
  if (diffs.empty()) throw Error("there is no patch to assess.\nName a diff with --patch FILE.");
  const Selection selection(registry, request.options);
  choose_oracles(selection, request);
  const SubjectPlugins plugins = selection.subject_plugins(request);
  return with_log(request, "assess", [&](const std::shared_ptr<Log>& log) {
    AssessReport report;
    try {
      const auto cegis = CegisLoop::with_tests(request, false, log);
      Session session(cegis ? cegis->round(1) : request, false, {log, plugins, cegis.get()});
      assess_all(session, selection, diffs, report);
      report.seconds = (cegis ? cegis->clock() : session.run_control()).elapsed().count();
      report.warnings = session.run_control().warnings();
    } catch (const Interrupted&) {
      throw Error(request.cancel.stop_requested()
                      ? "cancelled before every patch had been tested."
                      : "the budget ran out before every patch had been tested.\nRaise --budget.");
    }
    return report;
  });
}

}  // namespace aprkit
