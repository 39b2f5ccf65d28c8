#include "commands.hpp"

#include <algorithm>
#include <iostream>
#include <map>

#include <fmt/format.h>

#include <aprkit/aprkit.hpp>

#include "annotations.hpp"
#include "console.hpp"
#include "files.hpp"
#include "help.hpp"
#include "init.hpp"
#include "interview.hpp"
#include "reports.hpp"

namespace aprkit::driver {
namespace {

void keep_tests(const Options& options, std::span<const Patch> refuted,
                std::span<const Example> answers, const fs::path& folder) {
  for (const std::string& name : save_tests(refuted, answers, folder))
    say(options, fmt::format("Saved the test {}.\n", (folder / name).string()));
}

void keep_differences(const Options& options, std::span<const Patch> patches) {
  if (options.out.empty()) return;
  const fs::path folder = options.out / "differences";
  if (const std::size_t count = save_differences(patches, folder).size(); count > 0)
    say(options, fmt::format("Saved {} in {}. If you agree with {}, you can adopt it as a test.\n",
                             count == 1 ? "the replay of a difference"
                                        : fmt::format("the replays of {} differences", count),
                             folder.string(), count == 1 ? "it" : "one"));
}

void keep_answers(const Options& options, const RepairReport& report) {
  const auto& input = options.request.input;
  const fs::path folder = std::visit([](const auto& each) { return each.tests; }, input);
  if (folder.empty()) {
    say(options, "Your answers are not saved as tests, since there is no --tests folder.\n");
    return;
  }
  const bool is_in_project =
      std::holds_alternative<Project>(input) && fs::exists(report.root / folder);
  keep_tests(options, {}, report.answers, is_in_project ? report.root / folder : folder);
}

RepairReport repair_as_asked(const Options& options, const Registry& registry) {
  Console console(options.verbosity);
  Request request = options.request;
  console.attach(request);
  if (options.shards > 1 || options.tasks.executor == Executor::slurm)
    return repair_in_shards(registry, request, options.shards, options.tasks);
  if (options.is_interactive && has_terminal()) {
    request.ask = [&](const Question& question) {
      console.pause();
      return ask_at_terminal(question);
    };
  }
  return repair(registry, request);
}

int run_repair(const Options& options, const Registry& registry) {
  const RepairReport report = repair_as_asked(options, registry);
  say(options, summarize(report));
  if (!report.patches.empty()) std::cout << report.patches.front().diff << std::flush;
  write_reports(options, registry, to_json(report));
  if (report.patches.empty()) return exit_negative;
  keep_differences(options, report.patches);

  if (options.apply && options.request.cancel.stop_requested()) {
    print_message("Not applied, since the run was cancelled.\n");
  } else if (options.apply) {
    aprkit::apply(report.patches.front(), report.root);
    say(options, "Applied patch 1.\n");
    if (!report.answers.empty()) keep_answers(options, report);
  } else if (report.root != fs::current_path()) {
    say(options, fmt::format("The diff applies in {}.\n", report.root.string()));
  }
  return exit_success;
}

int run_batch(const Options& options, const Registry& registry) {
  const BatchReport report = with_progress(options, [&](const Request& request) {
    return repair_batch(registry, request, std::get<LooseFiles>(request.input).files,
                        options.tasks);
  });
  std::map<std::string, std::size_t> counts;
  for (const auto& [name, status, remark, diff] : report.subjects) {
    ++counts[status];
    print_listing(
        fmt::format("{}: {}{}\n", name, status, remark.empty() ? "" : " (" + remark + ")"));
  }
  write_reports(options, registry, report.json);
  write_report(options.csv, report.csv);
  say(options,
      fmt::format("Subjects: {}; with a plausible patch: {}; without: {}; errors: {}.\n",
                  report.subjects.size(), counts["repaired"], counts["no-patch"], counts["error"]));
  if (!counts.contains("not-run")) return exit_success;
  say(options, options.out.empty() ? "Cancelled.\n" : "Cancelled. Add --resume to go on.\n");
  return exit_negative;
}

NamedDiff read_diff(const fs::path& path) {
  constexpr std::size_t largest_diff = 16UL << 20U;
  return {path == "-" ? "standard input" : path.string(),
          read_file(path == "-" ? "/dev/stdin" : path, largest_diff,
                    "Give --patch a file with one diff.")};
}

int run_assess(const Options& options, const Registry& registry) {
  std::vector<NamedDiff> diffs;
  std::ranges::transform(options.patches, std::back_inserter(diffs), read_diff);
  const AssessReport report = with_progress(
      options, [&](const Request& request) { return assess(registry, request, diffs); });
  print_listing(summarize(report));
  if (options.prints_annotations) print_listing(github_annotations(report));
  write_reports(options, registry, to_json(report));
  if (!options.out.empty()) keep_tests(options, report.patches, {}, options.out / "tests");
  keep_differences(options, report.patches);
  if (std::ranges::any_of(report.patches,
                          [&](const Patch& each) { return each.verdict >= options.fail_on; }))
    return exit_negative;
  if (report.unfinished.empty()) return exit_success;
  throw Error(fmt::format("the run ended before {} had been tested and reviewed.\nRaise --budget.",
                          report.unfinished.front()));
}

int run_localize(const Options& options, const Registry& registry) {
  const LocalizeReport report =
      with_progress(options, [&](const Request& request) { return localize(registry, request); });
  constexpr std::size_t usual_lines = 20;
  const std::size_t total = report.locations.size();
  const std::size_t shown =
      options.verbosity == Verbosity::verbose ? total : std::min(total, usual_lines);
  for (std::size_t i = 0; i < shown; ++i) {
    const Location& location = report.locations[i];
    print_listing(fmt::format("{:6.3f}  {}:{}  {}\n", location.score, location.file, location.line,
                              location.text));
  }
  std::cout.flush();
  say(options, fmt::format("Ranked {} lines by {}{}.\n", total, report.localizer,
                           shown < total ? "; -v or --json gives them all" : ""));
  write_reports(options, registry, to_json(report));
  return exit_success;
}

int run_verify(const Options& options, const Registry& registry) {
  const VerifyReport report = with_progress(options, verify);
  print_listing(summarize(report));
  write_reports(options, registry, to_json(report));
  if (report.status == VerifyReport::Status::unknown) return exit_undecided;
  return report.status == VerifyReport::Status::holds ? exit_success : exit_negative;
}

int run_analysis(const Options& options, const Registry& registry) {
  const AnalysisReport report = with_progress(
      options, [&](const Request& request) { return analyze(registry, options.command, request); });
  const std::string& text = report.result.text;
  print_listing(text.empty() || text.ends_with('\n') ? text : text + '\n');
  write_reports(options, registry, to_json(report));
  switch (report.result.conclusion) {
    case AnalysisResult::Conclusion::positive: return exit_success;
    case AnalysisResult::Conclusion::negative: return exit_negative;
    case AnalysisResult::Conclusion::undecided: break;
  }
  return exit_undecided;
}

int run_convert(const Options& options, const Registry& registry) {
  constexpr std::size_t largest_report = 256UL << 20U;
  write_reports(options, registry,
                read_file(options.stored_report, largest_report, "Give a file that --json wrote."));
  return exit_success;
}

int run_init(const Options& options, const Registry& /*registry*/) {
  say(options, write_initial_config(options));
  return exit_success;
}

int run_plugins(const Options& options, const Registry& registry) {
  print_listing(list_components(registry));
  write_reports(options, registry, to_json(registry.components()));
  return exit_success;
}

int run_doctor(const Options& options, const Registry& registry) {
  using State = Diagnosis::State;
  const std::vector<Diagnosis> findings = diagnose(registry);
  for (const auto& [subject, state, detail] : findings) {
    print_listing(labelled(fmt::format("{:<9}{}", to_string(state), subject), detail));
  }
  write_reports(options, registry, to_json(findings));
  return std::ranges::count(findings, State::broken, &Diagnosis::state) > 0 ? exit_negative
                                                                            : exit_success;
}

}  // namespace

int run_command(const Options& options, const Registry& registry) {
  std::map<std::string, int (*)(const Options&, const Registry&)> commands{
      {"repair", run_repair}, {"assess", run_assess},   {"localize", run_localize},
      {"init", run_init},     {"plugins", run_plugins}, {"doctor", run_doctor},
      {"verify", run_verify}, {"batch", run_batch},     {"convert", run_convert}};
  for (const ComponentInfo& component : registry.components()) {
    if (component.kind == ComponentKind::analysis) commands.try_emplace(component.id, run_analysis);
  }
  if (!options.command.empty() && !commands.contains(options.command)) {
    std::string known;
    for (const auto& [name, run] : commands) known += (known.empty() ? "" : ", ") + name;
    throw Error(fmt::format(
        "there is no command '{}'.\nThe known ones are: {}. A plugin's own needs --plugin.",
        options.command, known));
  }
  if (options.help) {
    print_listing(help_for(options.command, registry));
    return exit_success;
  }
  if (options.command.empty()) {
    print_message(help_for("", registry));
    return exit_unusable;
  }
  check_report_paths(options);
  keep_standard_output_for_report(options);
  return commands.at(options.command)(
      options.needs_discovery ? with_discovered_subject(options) : options, registry);
}

}  // namespace aprkit::driver
