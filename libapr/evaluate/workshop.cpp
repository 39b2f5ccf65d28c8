#include "evaluate/workshop.hpp"

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "process/launch.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

CrewPlan plan_for(const Target& target, const Request& request) {
  CrewPlan plan = target.crew_plan();
  plan.size = request.jobs != 0 ? request.jobs : usable_processors();
  plan.use_namespaces = request.use_namespaces;
  // An option may be a command for a repairer to run.
  for (const auto& [name, value] : request.options)
    std::ranges::copy(hidden_paths_in(value), std::back_inserter(plan.visible));
  return plan;
}

}  // namespace

Workshop::Workshop(std::unique_ptr<Target> target, const Request& request, Monitor& monitor)
    : target_(std::move(target)),
      monitor_(monitor),
      crew_(plan_for(*target_, request), monitor),
      plain_(crew_.new_snapshot("plain")) {
  if (!request.since.empty()) history_.emplace(crew_.lead(), target_->root(), request.since);
  monitor.set_activity("building");
  const Seconds start = monitor.elapsed();
  ReadProgram read = target_->set_up(crew_, plain_, monitor);
  ++monitor.compilations;
  build_time_ = monitor.elapsed() - start;
  program_ = std::move(read.program);
  paths_read_ = std::move(read.paths);
  for (const std::string& problem : read.problems) monitor.log(LogLevel::detail, problem);
  if (!read.problems.empty()) {
    monitor.log(LogLevel::warning,
                fmt::format("Clang cannot read all of {}, and functions with errors are not "
                            "patched. The first: {}",
                            counted(read.problems.size(), "file"), read.problems.front()));
  }
  if (program_->sites.size() > ControlBlock::flag_capacity / 2) {
    throw Error(fmt::format("the program has more than {} statements.\nNarrow it with --only.",
                            ControlBlock::flag_capacity / 2));
  }
}

WovenFile Workshop::weave_file(const FileRecord& file, std::span<const WovenSwitch> switches,
                               const MoreProbes& more) const {
  return weave(file, switches, Sandbox::control_path(crew_.lead().isolation()), more);
}

bool Workshop::build(Worker& worker, const Snapshot& base, const Overlay& changes, BuildKind kind,
                     Snapshot& result, std::string* log) const {
  worker.load(base);
  worker.control().reset();
  ++monitor_.compilations;
  // A build may run what it has compiled, and a candidate may make that loop.
  const RunResult built =
      target_->rebuild(worker, *program_, changes, kind, Seconds(120) + 20 * build_time_);
  if (log != nullptr) *log = built.output;
  if (built.end.succeeded()) {
    if (kind == BuildKind::woven) woven_build_time_ = built.time;
    worker.save(result);
    result.startup = is_woven(kind) ? target_->quickest_startup(worker) : Startup::exec;
  } else if (is_woven(kind)) {
    monitor_.log(LogLevel::detail, "a woven build failed:\n" + tail(built.output, 8, "  "));
  }
  return built.end.succeeded();
}

TestRun Workshop::run_plain(Worker& worker, const Snapshot& build, const TestRecord& test,
                            Seconds limit, bool fixed_addresses) const {
  worker.load(build);
  ++monitor_.test_runs;
  return target_->run_test(worker, test.target_index,
                           {BuildKind::plain, limit, test.usual_output, fixed_addresses});
}

std::int64_t Workshop::evaluation_limit(const TestRecord& test) const {
  // An evaluation costs about this many steps' time, so the free steps allow fewer of them.
  constexpr std::int64_t steps_an_evaluation = 100;
  const std::int64_t free = target_->free_steps();
  return test.step_limit - free + (free / steps_an_evaluation);
}

TestRun Workshop::run_woven(Worker& worker, const Snapshot& build, const TestRecord& test,
                            std::span<const Flag> flags, std::uint8_t fill,
                            Patience patience) const {
  worker.load(build);
  ControlBlock& control = worker.control();
  const bool hurries = patience == Patience::searching;
  control.reset(hurries ? test.step_limit : ControlBlock::unlimited_steps, fill);
  for (const Flag flag : flags) control.arm(flag);
  ++monitor_.test_runs;
  const Startup startup =
      std::min({build.startup, test.startup, hurries ? Startup::in_process : Startup::fork});
  TestRun run = target_->run_test(worker, test.target_index,
                                  {.build = BuildKind::woven,
                                   .time_limit = (hurries ? 1 : 4) * test.woven_time_limit,
                                   .usual_output = test.usual_output,
                                   .startup = startup});
  if (control.out_of_steps()) run.outcome = TestOutcome::timed_out;
  return run;
}

}  // namespace aprkit::detail
