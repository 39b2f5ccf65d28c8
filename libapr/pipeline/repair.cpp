#include <algorithm>

#include <aprkit/aprkit.hpp>

#include "pipeline/context_state.hpp"
#include "pipeline/localize.hpp"
#include "pipeline/patch_collector.hpp"
#include "pipeline/portfolio.hpp"

namespace aprkit {
namespace detail {
namespace {

struct Components {
  std::vector<Chosen> repairers;
  Chosen localizer;
  std::vector<Chosen> oracles;
};

Components choose_components(const Registry& registry, const Request& request) {
  const Selection selection(registry, request.options);
  return {selection.required(ComponentKind::repairer, request.repairers),
          choose_localizer(selection, request),
          request.oracles ? selection.named(ComponentKind::oracle, *request.oracles)
                          : selection.defaults(ComponentKind::oracle)};
}

EndReason search(Session& session, const std::vector<Chosen>& repairers, const Ranking& suspects,
                 PatchCollector& collector, RepairReport& report) {
  Portfolio portfolio(session.monitor(), [&] { return collector.has_enough(); });
  for (const Chosen& repairer : repairers) {
    portfolio.add(repairer.component->time_weight, [&] {
      report.repairers.push_back(repairer.component->id);
      session.monitor().set_activity(repairer.component->id);
      ContextState state{session, repairer, &suspects, &collector, &portfolio};
      return call_component(repairer, [&] {
        return repairer.component->create<Repairer>()->search(RepairContext(state));
      });
    });
  }
  return portfolio.run();
}

void run_pipeline(Session& session, const Components& components, RepairReport& report) {
  const Subject& subject = session.subject();
  report.root = subject.workshop.target().root();
  report.tests = subject.baseline.summary();
  // A saved run that cannot be resumed is refused here, before any component starts.
  session.evaluator();
  const Ranking suspects = rank_suspects(session, components.localizer);
  report.stats.setup_seconds = session.monitor().elapsed().count();

  PatchCollector collector(session, components.oracles, report);
  report.ended = search(session, components.repairers, suspects, collector, report);
  if (report.patches.empty()) {
    const Monitor::Deadline moment(session.monitor(), session.monitor().elapsed() + Seconds(1));
    report.best_partial = session.evaluator().best_partial();
  }
}

}  // namespace
}  // namespace detail

RepairReport repair(const Registry& registry, const Request& request) {
  using namespace detail;
  const Components components = choose_components(registry, request);
  if (request.resume && request.out.empty())
    throw Error("there is no run to resume.\nAdd --out DIR, with the folder that it was kept in.");
  const auto saved = request.out.empty() ? nullptr : std::make_unique<SavedRun>(request);
  Session session(request, true, saved.get());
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
  report.warnings = monitor.warnings();
  if (saved) saved->finish(report);
  return report;
}

}  // namespace aprkit
