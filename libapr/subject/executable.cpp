#include "subject/executable.hpp"

#include <unistd.h>

#include <aprkit/error.hpp>

#include "subject/subject.hpp"
#include "subject/tests/comparison.hpp"
#include "support/text.hpp"

namespace aprkit::detail {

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
  std::vector<ExecutableRun> runs(tests.size());
  pool.for_each(tests.size(), [&](Worker& worker, std::size_t index) {
    const TestCase& test = tests[index];
    const fs::path log = worker.tmp() / "log";
    remove_tree(log);
    Command command = test_command({}, worker, {});
    command.directory = fs::canonical(folder);
    command.limits.file_bytes = 64UL << 20U;
    for (const std::string& word : launcher)
      command.arguments.push_back(
          replace_all(word, "{log}", (worker.tmp_inside() / "log").string()));
    command.arguments.push_back(program);
    command.arguments.insert(command.arguments.end(), test.arguments.begin(), test.arguments.end());
    const auto [end, output, time] =
        worker.run(command, {.time_limit = request.test_timeout.value_or(run_control.budget() / 3),
                             .input = test.input});
    const bool passes =
        end.kind == ProcessEnd::Kind::exited && end.code == test.expected_exit &&
        (!test.expected_output || comparison.matches(*test.expected_output, output));
    runs[index] = {test.name,
                   {test.input, test.arguments},
                   passes,
                   output.size(),
                   fs::is_regular_file(fs::symlink_status(log)) ? read_file(log) : ""};
  });
  return runs;
}

}  // namespace aprkit::detail
