#include "search/round.hpp"

#include "search/fault_localization.hpp"
#include "search/patch_collector.hpp"
#include "search/search.hpp"

namespace aprkit::detail {
namespace {

void run_pipeline(Session& session, const Components& components, RepairReport& report) {
  const Subject& subject = session.subject();
  report.root = subject.workshop.target().root();
  report.tests = subject.baseline.summary();
  // A saved run that cannot be resumed is refused here, before any component starts.
  session.evaluator();
  Ranking suspects = rank_suspects(session, components.localizer);
  std::erase_if(suspects,
                [&](const Suspect& each) { return !session.protection().allows(each.node, true); });
  constexpr std::size_t most_locations = 200;
  report.locations = by_line(suspects);
  report.locations.resize(std::min(report.locations.size(), most_locations));
  report.stats.setup_seconds = session.monitor().elapsed().count();
  keep_shard(suspects, session.request().shard);
  if (suspects.empty() && session.request().shard.index > 0) {
    report.ended = EndReason::exhausted;
    return;
  }

  PatchCollector collector(session, components.oracles, report);
  {
    const Monitor::Deadline end(session.monitor(),
                                collector.share_of_search() * session.monitor().budget());
    report.ended = search(session, components.repairers, suspects, collector, report.repairers);
  }
  collector.finish();
  if (report.patches.empty()) {
    const Monitor::Deadline moment(session.monitor(), session.monitor().elapsed() + Seconds(1));
    report.best_partial = session.evaluator().best_partial();
  }
}

}  // namespace

Components choose_components(const Registry& registry, const Request& request) {
  const Selection selection(registry, request.options);
  return {choose_repairers(selection, request), choose_localizer(selection, request),
          choose_oracles(selection, request)};
}

RepairReport repair_once(const Components& components, Session session) {
  const Monitor& monitor = session.monitor();
  RepairReport report;
  try {
    run_pipeline(session, components, report);
  } catch (const Interrupted&) {
    report.ended = monitor.cancelled() ? EndReason::cancelled : EndReason::budget;
  }
  report.stats.candidates = monitor.candidates;
  report.stats.recalled = monitor.recalled;
  report.stats.test_runs = monitor.test_runs;
  report.stats.compilations = monitor.compilations;
  report.stats.seconds = monitor.elapsed().count();
  if (report.repairers.empty()) report.stats.setup_seconds = report.stats.seconds;
  report.timeline = monitor.timeline();
  report.warnings = monitor.warnings();
  return report;
}

}  // namespace aprkit::detail
