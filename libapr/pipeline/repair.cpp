#include <algorithm>

#include <aprkit/aprkit.hpp>

#include "pipeline/context_state.hpp"
#include "pipeline/localize.hpp"
#include "pipeline/patch_collector.hpp"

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

/// Each repairer gets its share of the time that those before it have left.
EndReason search(Session& session, const std::vector<Chosen>& repairers, const Ranking& suspects,
                 PatchCollector& collector, RepairReport& report) {
  Monitor& monitor = session.monitor();
  EndReason reason = EndReason::exhausted;
  for (std::size_t i = 0; i < repairers.size() && !collector.has_enough(); ++i) {
    monitor.check();
    const Chosen& repairer = repairers[i];
    report.repairers.push_back(repairer.component->id);
    monitor.set_activity(repairer.component->id);
    double weight = 0;
    for (const Chosen& waiting : std::span(repairers).subspan(i))
      weight += waiting.component->time_weight;
    const Monitor::Deadline share(
        monitor,
        monitor.elapsed() + monitor.time_left() * repairer.component->time_weight / weight);
    ContextState state{session, repairer, &suspects, &collector};
    const SearchEnd end = call_component(repairer, [&] {
      return repairer.component->create<Repairer>()->search(RepairContext(state));
    });
    if (end == SearchEnd::stopped) {
      reason = std::max(reason, monitor.should_stop() ? EndReason::budget : EndReason::gave_up);
    }
  }
  if (collector.has_enough()) return EndReason::found;
  return monitor.cancelled() && reason != EndReason::exhausted ? EndReason::cancelled : reason;
}

void run_pipeline(Session& session, const Components& components, RepairReport& report) {
  const Subject& subject = session.subject();
  report.root = subject.workshop.target().root();
  report.tests = subject.baseline.summary();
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
  Session session(request, true);
  const Monitor& monitor = session.monitor();
  RepairReport report;
  try {
    run_pipeline(session, components, report);
  } catch (const Interrupted&) {
    report.ended = monitor.cancelled() ? EndReason::cancelled : EndReason::budget;
  }
  report.stats.candidates = monitor.candidates;
  report.stats.test_runs = monitor.test_runs;
  report.stats.compilations = monitor.compilations;
  report.stats.seconds = monitor.elapsed().count();
  if (report.repairers.empty()) report.stats.setup_seconds = report.stats.seconds;
  report.warnings = monitor.warnings();
  return report;
}

}  // namespace aprkit
