#include "subject/discovery/trial.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "subject/build/build_cache.hpp"
#include "subject/build/observed_build.hpp"
#include "subject/project.hpp"
#include "support/shell.hpp"

namespace aprkit::detail {
namespace {

std::string as_shell_words(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    const bool is_setting =
        equals != std::string::npos && shell_word(word.substr(0, equals)).size() == equals;
    text += " " + (is_setting ? word.substr(0, equals + 1) + shell_word(word.substr(equals + 1))
                              : shell_word(word));
  }
  return text;
}

PoolPlan plan_of_trial(const ProjectFolders& folders, std::string_view arguments,
                       const Request& request) {
  PoolPlan plan = pool_plan_of(folders, arguments);
  plan.size = std::min(request.jobs != 0 ? request.jobs : SIZE_MAX, usable_processors());
  plan.use_namespaces = request.use_namespaces;
  return plan;
}

}  // namespace

SetUpTrial::SetUpTrial(ProjectFolders folders, const std::vector<std::string>& configure_arguments,
                       const Request& request, RunControl& run_control)
    : folders_(std::move(folders)),
      arguments_(as_shell_words(configure_arguments)),
      cache_(request.cache),
      run_control_(run_control),
      pool_(plan_of_trial(folders_, arguments_, request), run_control),
      root_inside_(pool_.lead().tree_inside()),
      built_(pool_.new_snapshot()) {}

fs::path SetUpTrial::in_copy(const fs::path& path) const {
  return SourceView{root(), pool_.lead().tree(), {}, folders_.outside}.on_disk(root() / path);
}

void SetUpTrial::start() { build_ = start_first_build(folders_, pool_.lead(), run_control_); }

bool SetUpTrial::start_from_cache(const std::string& build_command) {
  if (!BuildCache(cache_, folders_, build_command, pool_.lead())
           .restore(pool_.lead(), run_control_))
    return false;
  pool_.lead().save(built_);
  return true;
}

void SetUpTrial::step(const std::string& activity, const std::string& command) {
  run_control_.set_activity(activity);
  run_control_.log(LogLevel::detail, "trying: " + command);
  RunResult result = run_build_step(command, pool_.lead(), build_);
  if (!result.end.succeeded()) throw FailedStep{command, std::move(result.output)};
}

bool SetUpTrial::try_step(const std::string& activity, const std::string& command) {
  try {
    step(activity, command);
    return true;
  } catch (const FailedStep&) {
    return false;
  }
}

std::string SetUpTrial::ask(const std::string& command) {
  return pool_.lead()
      .run({{"sh", "-c", command}, root_inside_, {"LC_ALL=C"}}, {.time_limit = Seconds(120)})
      .output;
}

void SetUpTrial::finish_build(const std::string& build_command) {
  BuildCache(cache_, folders_, build_command, pool_.lead()).keep(pool_.lead(), build_);
  pool_.lead().save(built_);
}

TriedCommand SetUpTrial::try_test(const std::string& command) {
  run_control_.set_activity("looking for tests");
  Worker& worker = pool_.lead();
  worker.load(built_);
  Command test = limited_command({"sh", "-c", command}, worker, {});
  test.environment = start_observing(worker);
  test.environment.emplace_back("APRKIT_RECORDS_ALL=1");
  const ProcessEnd end = worker.run(test, {.time_limit = Seconds(2), .is_log = true}).end;
  const auto is_own_executable = [&](const ObservedProcess& process) {
    // The kernel starts a script's interpreter under a name of its own.
    const fs::path program = in_copy(process.program);
    return process.program.filename() == fs::path(process.words.front()).filename() &&
           relative_within(program, worker.tree());
  };
  TriedCommand tried{.has_failed = !end.succeeded() && end.kind != ProcessEnd::Kind::timed_out};
  for (const ObservedProcess& process : parse_process_records(observer_records(worker))) {
    tried.starts_program = tried.starts_program || is_own_executable(process);
    if (process.words.size() > 1) tried.scripts.insert(fs::path(process.words[1]).filename());
  }
  return tried;
}

std::size_t SetUpTrial::count_tests(const Project& project) {
  const std::vector<TestCase> tests =
      command_suite_of(project, {})->list(pool_, built_, run_control_);
  std::set<std::size_t> split;
  for (const TestCase& test : tests) {
    if (test.whole) split.insert(*test.whole);
  }
  return tests.size() - split.size();
}

}  // namespace aprkit::detail
