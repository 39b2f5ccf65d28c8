#include "evaluate/build_runner.hpp"

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "process/launch.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

PoolPlan plan_for(const Subject& subject, const Request& request) {
  PoolPlan plan = subject.pool_plan();
  plan.size = request.jobs != 0 ? request.jobs : usable_processors();
  plan.use_namespaces = request.use_namespaces;
  // An option may be a command for a repairer to run.
  for (const auto& [name, value] : request.options)
    std::ranges::copy(hidden_paths_in(value), std::back_inserter(plan.visible));
  return plan;
}

}  // namespace

BuildRunner::BuildRunner(Subject subject, const Request& request, RunControl& run_control)
    : subject_(std::move(subject)),
      run_control_(run_control),
      pool_(plan_for(subject_, request), run_control),
      plain_(pool_.new_snapshot()) {
  if (!request.since.empty()) history_.emplace(pool_.lead(), subject_.root(), request.since);
  run_control.set_activity("building");
  const Seconds start = run_control.elapsed();
  ReadProgram read = subject_.set_up(pool_, plain_, run_control);
  ++run_control.compilations;
  build_time_ = std::max(run_control.elapsed() - start,
                         subject_.build().first_build_time().value_or(Seconds(0)));
  program_ = std::move(read.program);
  paths_read_ = std::move(read.paths);
  outside_files_ = std::move(read.outside_files);
  for (const std::string& problem : read.problems) run_control.log(LogLevel::detail, problem);
  if (!read.problems.empty()) {
    const std::vector<std::string> unread(read.unread.begin(), read.unread.end());
    run_control.log(LogLevel::warning,
                    fmt::format("Clang cannot read all of {}, and functions with errors are not "
                                "patched. The first error: {}",
                                list_of(unread, SIZE_MAX), read.problems.front()));
  }
  if (program_->sites.size() > ControlBlock::flag_capacity / 2) {
    throw Error(fmt::format("the program has more than {} statements.\nNarrow it with --only.",
                            ControlBlock::flag_capacity / 2));
  }
}

WovenFile BuildRunner::weave_file(const FileRecord& file, std::span<const WovenSwitch> switches,
                                  MoreProbes more) const {
  if (more.has_hooks) {
    more.has_hooks = subject_.kind_of(file.path) != FileKind::test;
  } else if (subject_.has_test_commands()) {
    more.following = std::max(more.following, Following::calls);
  }
  return weave(file, switches, Sandbox::control_path(pool_.lead().isolation()), more);
}

bool BuildRunner::build(Worker& worker, const Snapshot& base, const Overlay& changes,
                        BuildKind kind, Snapshot& result, std::string* log,
                        std::span<const FileChange> other_files) const {
  worker.load(base);
  subject_.build().change_other_files(worker, *program_, other_files);
  worker.control().reset();
  ++run_control_.compilations;
  const RunResult built =
      subject_.build().rebuild(worker, *program_, changes, kind, build_time_limit());
  if (log != nullptr) *log = built.output;
  if (built.end.succeeded()) {
    // With no changes it only brings back a build that was kept.
    if (kind == BuildKind::woven || kind == BuildKind::probing)
      woven_build_time_ = changes.empty() ? std::max(built.time, first_build_time()) : built.time;
    worker.save(result);
    result.startup = is_woven(kind) ? subject_.build().quickest_startup(worker) : Startup::exec;
  } else if (is_woven(kind)) {
    run_control_.log(LogLevel::detail, "a woven build failed:\n" + tail(built.output, 8, "  "));
  }
  return built.end.succeeded();
}

std::optional<std::string> BuildRunner::add_flags(Worker& worker, const Snapshot& base,
                                                  BuildKind kind, Snapshot& result) const {
  worker.load(base);
  worker.control().reset();
  ++run_control_.compilations;
  auto problem = subject_.build().add_flags(worker, *program_, kind, build_time_limit());
  if (!problem) worker.save(result);
  return problem;
}

TestRun BuildRunner::run_plain(Worker& worker, const Snapshot& build, const TestRecord& test,
                               Seconds limit, bool fixed_addresses) const {
  worker.load(build);
  ++run_control_.test_runs;
  return subject_.run_test(worker, *test.source,
                           {.build = BuildKind::plain,
                            .time_limit = limit,
                            .usual_output = test.usual_output,
                            .fixed_addresses = fixed_addresses,
                            .skips_symbols = fixed_addresses});
}

TestRun BuildRunner::run_candidate(Worker& worker, const Snapshot& build,
                                   const TestRecord& test) const {
  const Seconds overtime = overtime_.available_to(test);
  TestRun run = run_plain(worker, build, test, test.time_limit + overtime, true);
  if (run.outcome == TestOutcome::timed_out) overtime_.charge(test, overtime);
  return run;
}

std::int64_t BuildRunner::evaluation_limit(const TestRecord& test) const {
  // Its steps, which each call from test code has anew, are then the only limit.
  if (test.may_end_early) return ControlBlock::unlimited_steps;
  // An evaluation costs about this many steps' time, so the free steps allow fewer of them.
  constexpr std::int64_t steps_an_evaluation = 100;
  const std::int64_t free = subject_.free_steps();
  return test.step_limit - free + (free / steps_an_evaluation);
}

void BuildRunner::arm(Worker& worker, const TestRecord& test, std::span<const Flag> flags,
                      std::uint8_t fill, Patience patience) {
  ControlBlock& control = worker.control();
  control.reset(patience == Patience::searching ? test.step_limit : ControlBlock::unlimited_steps,
                fill);
  if (test.may_end_early) control.renew_steps_at_each_call();
  for (const Flag flag : flags) control.arm(flag);
}

TestRun BuildRunner::run_woven(Worker& worker, const Snapshot& build, const TestRecord& test,
                               std::span<const Flag> flags, std::uint8_t fill, Patience patience,
                               std::function<void(Command&)> adapt) const {
  worker.load(build);
  arm(worker, test, flags, fill, patience);
  const bool hurries = patience == Patience::searching;
  ++run_control_.test_runs;
  const Seconds overtime = overtime_.available_to(test);
  const Seconds limit = hurries ? test.woven_time_limit + overtime
                                : std::max(4 * test.woven_time_limit, test.patient_limit);
  const Startup startup =
      std::min({build.startup, test.startup, hurries ? Startup::in_process : Startup::fork});
  TestRun run = subject_.run_test(worker, *test.source,
                                  {.build = BuildKind::woven,
                                   .time_limit = limit,
                                   .usual_output = test.usual_output,
                                   .startup = startup,
                                   .adapt = std::move(adapt),
                                   .skips_symbols = true});
  if (hurries && run.outcome == TestOutcome::timed_out) overtime_.charge(test, overtime);
  if (run.outcome == TestOutcome::passed) overtime_.note_pass(test, run.time);
  if (worker.control().out_of_steps()) run.outcome = TestOutcome::timed_out;
  return run;
}

TestRun BuildRunner::run_sliced(Worker& worker, const TestRecord& test, std::span<const Flag> flags,
                                const char* log, Seconds limit) const {
  ControlBlock& control = worker.control();
  control.reset(test.step_limit, fill_bytes.front());
  for (const Flag flag : flags) control.arm(flag);
  control.start_slicer(support_folder() / "slicer.so", worker.tmp_inside() / log);
  ++run_control_.test_runs;
  TestRun run =
      subject_.run_test(worker, *test.source, {BuildKind::woven, limit, test.usual_output});
  if (control.out_of_steps()) run.outcome = TestOutcome::timed_out;
  return run;
}

RunResult BuildRunner::run_input(Worker& worker, const Snapshot& build, const Input& input,
                                 RunConditions conditions, const ProbeSettings& probes) const {
  worker.load(build);
  ControlBlock& control = worker.control();
  control.reset(probes.steps, probes.fill);
  for (const Flag flag : probes.flags) control.arm(flag);
  ++run_control_.test_runs;
  conditions.startup = std::min(conditions.startup, build.startup);
  conditions.skips_symbols = !conditions.is_diagnostic;
  RunResult result = subject_.run_input(worker, input, conditions);
  if (control.out_of_steps()) return {{ProcessEnd::Kind::timed_out}, "", result.time};
  return result;
}

}  // namespace aprkit::detail
