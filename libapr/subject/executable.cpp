#include "subject/executable.hpp"

#include <unistd.h>

#include <aprkit/error.hpp>

#include "subject/tests/output_suite.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr const char* launcher_log = "log";

/// Starts a program that is built already, behind a tool that watches it.
class LauncherDriver : public Driver {
public:
  LauncherDriver(std::vector<std::string> launcher, fs::path program, fs::path folder)
      : launcher_(std::move(launcher)), program_(std::move(program)), folder_(std::move(folder)) {}

  [[nodiscard]] RunResult run(Worker& worker, const Input& input,
                              const RunConditions& conditions) const override {
    Command command = limited_command({}, worker, conditions);
    command.directory = folder_;
    for (const std::string& word : launcher_)
      command.arguments.push_back(
          replace_all(word, "{log}", (worker.tmp_inside() / launcher_log).string()));
    command.arguments.push_back(program_);
    command.arguments.insert(command.arguments.end(), input.arguments.begin(),
                             input.arguments.end());
    return run_with_input(worker, std::move(command), input.text, conditions);
  }

  [[nodiscard]] std::string replay_command(const Input& input) const override {
    return aprkit::replay_command(input);
  }

private:
  std::vector<std::string> launcher_;
  fs::path program_;
  fs::path folder_;
};

}  // namespace

std::vector<ExecutableRun> run_tests_of_executable(const Request& request,
                                                   const std::vector<std::string>& launcher,
                                                   RunControl& run_control) {
  const auto* input = std::get_if<LooseFiles>(&request.input);
  if (input == nullptr || input->files.size() != 1 || input->tests.empty())
    throw Error("an executable needs tests, and no other file.\nGive PROGRAM --tests DIR.");
  const fs::path folder = fs::absolute(input->working_folder.empty() ? "." : input->working_folder);
  const fs::path program = fs::weakly_canonical(folder / input->files.front());
  if (::access(program.c_str(), X_OK) != 0)
    throw Error(input->files.front().string() + " cannot be run.\nCheck its path and its mode.");
  const Comparison comparison = parse_comparison(input->compare);
  if (!comparison.command.empty())
    throw Error(
        "an executable's output cannot be compared by a command.\nGive --compare another mode.");
  const std::vector<TestCase> tests = read_test_folder(folder / input->tests, input->tests);

  const WorkerPool pool({.size = request.jobs != 0 ? request.jobs : usable_processors(),
                         .use_namespaces = request.use_namespaces,
                         .mount_point = "/tmp/.aprkit-run",
                         .visible = {program, fs::canonical(folder)}},
                        run_control);
  const LauncherDriver driver(launcher, program, fs::canonical(folder));
  const OutputSuite suite(driver, {}, comparison, folder);
  std::vector<ExecutableRun> runs(tests.size());
  pool.for_each(tests.size(), [&](Worker& worker, std::size_t index) {
    const TestCase& test = tests[index];
    const fs::path log = worker.tmp() / launcher_log;
    remove_tree(log);
    const TestRun run = suite.run(
        worker, test, {.time_limit = request.test_timeout.value_or(run_control.budget() / 3)});
    runs[index] = {test.name,
                   {test.input, test.arguments},
                   run.outcome == TestOutcome::passed,
                   run.output.size(),
                   fs::is_regular_file(fs::symlink_status(log)) ? read_file(log) : ""};
  });
  return runs;
}

}  // namespace aprkit::detail
