#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <aprkit/request.hpp>

#include "source/edit/read_diff.hpp"
#include "subject/build/build.hpp"
#include "subject/build/loose_sources.hpp"
#include "subject/drivers/driver.hpp"
#include "subject/file_kinds.hpp"
#include "subject/harness.hpp"
#include "subject/invocation.hpp"
#include "subject/tests/output_suite.hpp"

namespace aprkit::detail {

/// The program under repair: a build, its tests, and a driver if it has one. Loose files and
/// projects differ only in which parts they are made of.
class Subject {
public:
  struct Parts {
    std::unique_ptr<Build> build = {};
    /// Null if the tests are all inputs and outputs.
    std::unique_ptr<TestSuite> commands = {};
    /// Both are null if the program cannot be run on an input.
    std::unique_ptr<Driver> driver = {};
    std::unique_ptr<OutputSuite> outputs = {};
    PoolPlan pool_plan = {};
    /// All that says how the program is built and its tests are judged. Saved runs hold its digest,
    /// so it must stay the same for the same request.
    std::string settings = {};
    /// Steps that every run may take, however few the unpatched program needs.
    std::int64_t free_steps = 0;
    bool splits_tests = false;
    /// Where the tests of `outputs` come from.
    TestFolder test_folder = {};
    /// What makes the unpatched program of the user's files.
    std::vector<FileChange> undo = {};
    /// If it is set and the user names none, only the failing tests of this name must be mended.
    std::string test_to_fix = {};
  };

  explicit Subject(Parts parts) : parts_(std::move(parts)) {}

  [[nodiscard]] const Build& build() const { return *parts_.build; }
  [[nodiscard]] const fs::path& root() const { return build().root(); }
  [[nodiscard]] const PoolPlan& pool_plan() const { return parts_.pool_plan; }
  [[nodiscard]] const std::string& settings() const { return parts_.settings; }
  [[nodiscard]] std::span<const FileChange> undo() const { return parts_.undo; }
  [[nodiscard]] const std::string& test_to_fix() const { return parts_.test_to_fix; }
  [[nodiscard]] std::int64_t free_steps() const { return parts_.free_steps; }

  /// Whether some tests are commands. Such a test may hold many checks, and stop at the first that
  /// fails.
  [[nodiscard]] bool has_test_commands() const { return parts_.commands != nullptr; }
  /// Whether those are split into cases and slices.
  [[nodiscard]] bool splits_tests() const { return has_test_commands() && parts_.splits_tests; }

  /// Builds the unpatched program into `plain`, reads it, and finds its tests and examples. Throws
  /// `Error` if it cannot. What follows is called only after it.
  ReadProgram set_up(const WorkerPool& pool, Snapshot& plain, RunControl& run_control);

  [[nodiscard]] const std::deque<TestCase>& tests() const { return tests_; }
  /// The tests as a patch leaves them. `build` is that of its `changes`. Throws `Error` if they
  /// cannot be listed.
  [[nodiscard]] std::vector<TestCase> tests_after(std::span<const FileChange> changes,
                                                  const WorkerPool& pool, const Snapshot& build,
                                                  RunControl& run_control) const;
  [[nodiscard]] FileKind kind_of(const std::string& path) const;
  /// Runs on the build that the worker has loaded.
  [[nodiscard]] TestRun run_test(Worker& worker, const TestCase& test,
                                 RunConditions conditions) const;

  /// Whether the program can be run on inputs that no test has. Only then is the rest called.
  [[nodiscard]] bool has_driver() const { return parts_.driver != nullptr; }
  /// Inputs whose right output is not known.
  [[nodiscard]] std::span<const Input> examples() const { return examples_; }
  [[nodiscard]] RunResult run_input(Worker& worker, const Input& input,
                                    RunConditions conditions) const;
  [[nodiscard]] std::string replay_command(const Input& input) const {
    return parts_.driver->replay_command(input);
  }
  [[nodiscard]] const Comparison& comparison() const { return parts_.outputs->comparison(); }
  /// Makes a test of the user's answer to a question.
  void add_answer(const Example& answer);

private:
  void add_test(TestCase test);

  Parts parts_;
  std::deque<TestCase> tests_;
  std::vector<Input> examples_;
  std::size_t longest_expected_ = 0;
};

/// Each checks the user's input and throws `Error`, but starts no process. With `undo`, the subject
/// is the user's files with those changes.
Subject make_subject(const Request& request, const SubjectPlugins& plugins, Harness harness,
                     std::vector<FileChange> undo);
Subject make_subject(const LooseFiles& files, Harness harness, std::vector<FileChange> undo = {});
Subject make_subject(const Project& given, const SubjectPlugins& plugins, const fs::path& cache,
                     std::vector<FileChange> undo);

/// Asks their compilers, in a sandbox of its own.
std::vector<CompileCommand> commands_with_dialects(const LooseSources& sources,
                                                   const Request& request, RunControl& run_control);

/// Its root is what `Subject::root` will be. Throws as `make_subject` does.
DiffTarget diff_target_of(const Request& request);
fs::path root_of_project(const Project& input);

}  // namespace aprkit::detail
