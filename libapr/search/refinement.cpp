#include <algorithm>

#include "host/cegis_loop.hpp"
#include "search/round.hpp"

namespace aprkit::detail {
namespace {

/// The rest is for verifying a patch that comes at the last moment.
constexpr double share_of_rounds = 0.95;

double weight_of(const std::vector<Chosen>& repairers) {
  double weight = 0;
  for (const Chosen& each : repairers) weight += each.component->time_weight;
  return weight;
}

/// Makes the report of a round that began at `start` cover the earlier ones too.
RepairReport following(RepairReport earlier, RepairReport report, Seconds start) {
  Statistics& stats = report.stats;
  for (Moment& moment : report.timeline) {
    moment.seconds += start.count();
    moment.candidates += earlier.stats.candidates;
  }
  report.timeline.insert(report.timeline.begin(), earlier.timeline.begin(), earlier.timeline.end());
  stats.candidates += earlier.stats.candidates;
  stats.test_runs += earlier.stats.test_runs;
  stats.compilations += earlier.stats.compilations;
  stats.unconfirmed += earlier.stats.unconfirmed;
  if (stats.first_patch_seconds) *stats.first_patch_seconds += start.count();
  stats.setup_seconds =
      earlier.repairers.empty() ? stats.setup_seconds + start.count() : earlier.stats.setup_seconds;
  for (const std::string& id : report.repairers) {
    if (std::ranges::count(earlier.repairers, id) == 0) earlier.repairers.push_back(id);
  }
  report.repairers = std::move(earlier.repairers);
  report.rejected.insert(report.rejected.begin(), earlier.rejected.begin(), earlier.rejected.end());
  if (report.root.empty()) {
    report.root = earlier.root;
    report.tests = earlier.tests;
  }
  return report;
}

void run_rounds(Components components, const SessionParts& parts, bool has_own_tests,
                RepairReport& report) {
  CegisLoop& cegis = *parts.cegis;
  components.oracles.insert(components.oracles.begin(), cegis.oracle());
  const auto run = [&](const Components& chosen, double share, bool needs_failure) {
    const Seconds start = cegis.clock().elapsed();
    const Request& request = cegis.round(share_of_rounds * share);
    Session session(request, needs_failure, parts);
    report = following(report, repair_once(chosen, session), start);
    // A few generated tests say next to nothing.
    if (!has_own_tests)
      std::erase_if(report.patches, [&](const Patch& each) { return !cegis.has_judged(each); });
    if (!has_own_tests) report.best_partial.reset();
    if (!report.patches.empty()) return;
    report.stats.first_patch_seconds.reset();
    if (report.ended == EndReason::found) report.ended = EndReason::budget;
  };
  Components direct = components;
  const auto is_direct = [](const Chosen& each) { return each.component->needs_specification; };
  std::erase_if(direct.repairers, std::not_fn(is_direct));
  std::erase_if(components.repairers, is_direct);
  if (!direct.repairers.empty()) {
    if (!cegis.has_failing_test()) components.repairers.clear();
    const double weight = weight_of(direct.repairers);
    run(direct, weight / (weight + weight_of(components.repairers)), false);
  }
  if (components.repairers.empty() || !report.patches.empty()) return;

  const EndReason first_end = direct.repairers.empty() ? EndReason::exhausted : report.ended;
  cegis.explore();
  do {
    run(components, 1, true);
  } while (report.patches.empty() && cegis.has_learned());
  if (report.ended == EndReason::exhausted && first_end != EndReason::exhausted)
    report.ended = EndReason::gave_up;
}

}  // namespace

RepairReport repair_to_specification(Components components, const Request& request,
                                     const std::shared_ptr<Log>& log) {
  const Clock::time_point start = Clock::now();
  RepairReport report;
  std::optional<CegisLoop> cegis;
  try {
    const SessionParts parts{log, components.plugins, &cegis.emplace(request, true, log)};
    run_rounds(std::move(components), parts, has_own_tests(request), report);
  } catch (const Interrupted&) {
    report.ended = request.cancel.stop_requested() ? EndReason::cancelled : EndReason::budget;
  }
  report.stats.seconds = Seconds(Clock::now() - start).count();
  report.warnings = log->warnings();
  return report;
}

}  // namespace aprkit::detail
