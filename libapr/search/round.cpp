#include "search/round.hpp"

#include "search/fault_localization.hpp"
#include "search/patch_collector.hpp"
#include "search/search.hpp"

namespace aprkit::detail {
namespace {

void run_pipeline(Session& session, const Components& components, RepairReport& report) {
  const PreparedSubject& prepared = session.prepared();
  report.root = prepared.runner.subject().root();
  report.tests = prepared.baseline.summary();
  // A saved run that cannot be resumed is refused here, before any component starts.
  session.evaluator();
  Ranking suspects = rank_suspects(session, components.localizer);
  std::erase_if(suspects,
                [&](const Suspect& each) { return !session.protection().allows(each.node, true); });
  constexpr std::size_t most_locations = 200;
  report.locations = by_line(suspects);
  report.locations.resize(std::min(report.locations.size(), most_locations));
  report.stats.setup_seconds = session.run_control().elapsed().count();
  keep_shard(suspects, session.request().shard);
  if (suspects.empty() && session.request().shard.index > 0) {
    report.ended = EndReason::exhausted;
    return;
  }

  PatchCollector collector(session, components.oracles, report);
  {
    const RunControl::Deadline end(session.run_control(), collector.policy().share_of_search() *
                                                              session.run_control().budget());
    report.ended = search(session, components.repairers, suspects, collector, report.repairers);
  }
  prepared.replays.log_costs(prepared.baseline.tests);
  collector.finish();
  if (report.patches.empty()) {
    const RunControl::Deadline moment(session.run_control(),
                                      session.run_control().elapsed() + Seconds(1));
    report.best_partial = session.evaluator().best_partial();
  }
}

}  // namespace

Components choose_components(const Registry& registry, const Request& request) {
  const Selection selection(registry, request.options);
  return {choose_repairers(selection, request), choose_localizer(selection, request),
          choose_oracles(selection, request), selection.subject_plugins(request)};
}

RepairReport repair_once(const Components& components, Session& session) {
  const RunControl& run_control = session.run_control();
  RepairReport report;
  try {
    run_pipeline(session, components, report);
  } catch (const Interrupted&) {
    report.ended = run_control.cancelled() ? EndReason::cancelled : EndReason::budget;
  }
  report.stats.candidates = run_control.candidates;
  report.stats.recalled = run_control.recalled;
  report.stats.test_runs = run_control.test_runs;
  report.stats.compilations = run_control.compilations;
  report.stats.seconds = run_control.elapsed().count();
  if (report.repairers.empty()) report.stats.setup_seconds = report.stats.seconds;
  report.timeline = run_control.timeline();
  report.warnings = run_control.warnings();
  return report;
}

}  // namespace aprkit::detail
