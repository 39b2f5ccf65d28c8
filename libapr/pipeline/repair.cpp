#include <algorithm>

#include <aprkit/aprkit.hpp>
#include <aprkit/error.hpp>

#include "pipeline/localize.hpp"
#include "pipeline/patch_collector.hpp"
#include "pipeline/search.hpp"
#include "support/text.hpp"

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
          choose_localizer(selection, request), choose_oracles(selection, request)};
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

RepairReport repair_once(const Components& components, const Request& request, SavedRun* saved) {
  Session session(request, true, saved);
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
  return report;
}

/// Empty if there is no question, or none is answered.
std::optional<Example> answer_to(const RepairReport& report, const Request& request) {
  for (const Question& question : report.questions) {
    if (!request.ask || request.cancel.stop_requested()) break;
    Answer answer = request.ask(question);
    if (answer.kind == Answer::Kind::output)
      return Example{question.input, std::move(answer.output)};
    if (answer.kind == Answer::Kind::stop) break;
  }
  return std::nullopt;
}

/// Whether the first patch gives the answer.
bool foresaw(const RepairReport& report, const Example& answer) {
  const auto question = std::ranges::find(report.questions, answer.input, &Question::input);
  return std::ranges::any_of(question->options, [&](const Question::Option& option) {
    return std::ranges::count(option.patches, 0) > 0 &&
           trim_end(option.output) == trim_end(answer.output);
  });
}

}  // namespace
}  // namespace detail

RepairReport repair(const Registry& registry, const Request& request) {
  using namespace detail;
  const Components components = choose_components(registry, request);
  if (request.resume && request.out.empty())
    throw Error("there is no run to resume.\nAdd --out DIR, with the folder that it was kept in.");
  const auto saved = request.out.empty() ? nullptr : std::make_unique<SavedRun>(request);
  RepairReport report = repair_once(components, request, saved.get());

  Request extended = request;
  // There is nearly always one more question, but each that the patch gets right tells less.
  constexpr int enough_foreseen = 3;
  for (int foreseen = 0; foreseen < enough_foreseen;) {
    const auto answer = answer_to(report, request);
    if (!answer) break;
    foreseen = foresaw(report, *answer) ? foreseen + 1 : 0;
    std::get<LooseFiles>(extended.input).more_tests.push_back(*answer);
    std::vector<Example> answers = std::move(report.answers);
    answers.push_back(*answer);
    report = repair_once(components, extended, nullptr);
    report.answers = std::move(answers);
  }
  if (saved) saved->finish(report);
  return report;
}

}  // namespace aprkit
