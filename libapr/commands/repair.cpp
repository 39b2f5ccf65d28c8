#include <algorithm>

#include <aprkit/aprkit.hpp>
#include <aprkit/error.hpp>

#include "commands/project_entry.hpp"
#include "search/round.hpp"
#include "support/text.hpp"

namespace aprkit {
namespace detail {
namespace {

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

RepairReport repair_entry_of_project(const Registry& registry, const Request& request) {
  RepairReport report =
      on_entry_sources(request, [&](const Request& own) { return repair(registry, own); });
  hold_to_project_tests(registry, request, report.patches);
  const auto refuted = std::ranges::stable_partition(
      report.patches, [](const Patch& each) { return each.verdict != Verdict::refuted; });
  std::ranges::move(refuted, std::back_inserter(report.rejected));
  report.patches.erase(refuted.begin(), refuted.end());
  if (report.patches.empty() && report.ended == EndReason::found) report.ended = EndReason::gave_up;
  return report;
}

}  // namespace
}  // namespace detail

void check_components(const Registry& registry, const Request& request) {
  detail::choose_components(registry, request);
}

RepairReport repair(const Registry& registry, const Request& request) {
  using namespace detail;
  const Components components = choose_components(registry, request);
  if (names_entry_of_project(request)) return repair_entry_of_project(registry, request);
  if (request.resume && request.out.empty())
    throw Error("there is no run to resume.\nAdd --out DIR, with the folder that it was kept in.");
  if (request.resume && specification_of(request) != nullptr)
    throw Error("a repair against a specification cannot be resumed.\nLeave out --resume.");
  if (request.shard.index >= request.shard.count)
    throw Error("there is no such shard.\nGive an index below the count.");
  if (request.shard.count > 1 && specification_of(request) != nullptr)
    throw Error("a repair against a specification cannot be split.\nLeave out --shards.");
  const auto saved = request.out.empty() ? nullptr : std::make_unique<SavedRun>(request);
  return with_log(request, "repair", [&](const std::shared_ptr<Log>& log) {
    // The saved outcomes are those of the tests as they were then.
    const Request resumed =
        saved && saved->resumes_whole_tests() ? with_whole_tests(request) : request;
    Session session(resumed, true, {log, components.plugins, nullptr, saved.get()});
    RepairReport report = specification_of(request) != nullptr
                              ? repair_to_specification(components, request, log)
                              : repair_once(components, session);

    // There is nearly always one more question, but each that the patch gets right tells less.
    constexpr int enough_foreseen = 3;
    for (int foreseen = 0; foreseen < enough_foreseen;) {
      const auto answer = answer_to(report, request);
      if (!answer) break;
      foreseen = foresaw(report, *answer) ? foreseen + 1 : 0;
      session.add_answer(*answer);
      std::vector<Example> answers = std::move(report.answers);
      answers.push_back(*answer);
      report = repair_once(components, session);
      report.answers = std::move(answers);
    }
    if (saved) saved->finish(report);
    return report;
  });
}

}  // namespace aprkit
