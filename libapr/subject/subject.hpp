#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <aprkit/input.hpp>
#include <aprkit/request.hpp>
#include <aprkit/tests.hpp>

#include "process/worker_pool.hpp"
#include "source/syntax/read_program.hpp"
#include "subject/tests/test_folder.hpp"

namespace aprkit::detail {

enum class BuildKind : std::uint8_t {
  plain,  ///< Exactly as the user builds
  woven,  ///< Of woven sources; it may be linked for speed
  // Only for a subject that takes inputs:
  trapping,   ///< The same, and undefined arithmetic raises a signal
  sanitized,  ///< Of the real sources, with the address and undefined-behaviour sanitizers
};

inline bool is_woven(BuildKind kind) {
  return kind == BuildKind::woven || kind == BuildKind::trapping;
}

struct TestConditions {
  BuildKind build = BuildKind::plain;
  Seconds time_limit{0};
  /// The most that the unpatched program printed, if it wrote no file; then the limit is tight.
  std::optional<std::size_t> usual_output = {};
  bool fixed_addresses = true;
  Startup startup = Startup::exec;
};

struct TestRun {
  /// `not_run` if the test says that it is skipped.
  TestOutcome outcome = TestOutcome::not_run;
  Seconds time{0};
  /// Standard output, or the end of a test command's log.
  std::string output;
  /// It was stopped for its output, memory or processes.
  bool over_limit = false;
  /// How it failed, where that is more than a wrong output.
  std::string remark = {};
};

/// What differs between loose files and a project: how they are built, read and tested.
/// The constructors of both check the input, and start no process.
class Subject {
public:
  virtual ~Subject() = default;

  /// The absolute folder that the program's paths start from.
  [[nodiscard]] virtual const fs::path& root() const = 0;
  [[nodiscard]] virtual PoolPlan pool_plan() const = 0;
  /// Complete only after `set_up`.
  [[nodiscard]] virtual const std::vector<TestCase>& tests() const = 0;
  /// All that says how the program is built and its tests are judged, apart from `tests()`.
  [[nodiscard]] virtual std::string settings() const = 0;
  /// Steps that every run may take, however few the unpatched program needs.
  [[nodiscard]] virtual std::int64_t free_steps() const = 0;

  /// Builds the unpatched program into `plain`, and reads it. Throws `Error` if it does not build.
  virtual ReadProgram set_up(const WorkerPool& pool, Snapshot& plain, RunControl& run_control) = 0;
  /// Where Clang finds the unpatched sources, after `set_up`.
  [[nodiscard]] virtual SourceView sources() const = 0;

  /// Changes files in the build that the worker has loaded, and builds again.
  [[nodiscard]] virtual RunResult rebuild(Worker& worker, const ProgramRecord& program,
                                          const Overlay& changes, BuildKind kind,
                                          Seconds limit) const = 0;
  /// How tests can start on the woven build that the worker has just made.
  [[nodiscard]] virtual Startup quickest_startup(const Worker& worker) const = 0;
  /// Runs one of `tests()` on the build that the worker has loaded.
  [[nodiscard]] virtual TestRun run_test(Worker& worker, std::size_t test,
                                         const TestConditions& conditions) const = 0;

  /// Whether the program can be run on inputs that no test has. Only then are the next two called.
  [[nodiscard]] virtual bool takes_inputs() const { return false; }
  [[nodiscard]] virtual RunResult run_input(Worker& /*worker*/, const Input& /*input*/,
                                            const TestConditions& /*conditions*/) const {
    return {};
  }
  /// As the tests compare them, unless that takes a command.
  [[nodiscard]] virtual bool outputs_agree(std::string_view /*left*/,
                                           std::string_view /*right*/) const {
    return false;
  }
};

/// What makes a program of files that have a specification. No patch sees any of it.
struct Harness {
  /// Relative to the root. The epilogue follows its text.
  std::string entry_file = {};
  std::string epilogue = {};
  /// A source of its own. Only with one is the prelude put before every source.
  std::string support = {};
  std::string prelude = {};
  std::vector<TestCase> tests = {};
};

std::unique_ptr<Subject> make_subject(const LooseFiles& input, Harness harness = {});
std::unique_ptr<Subject> make_subject(const Project& input);

inline constexpr Seconds no_time_limit{1e9};

/// A test's command under the limits that all tests share.
Command test_command(std::vector<std::string> arguments, const Worker& worker,
                     const TestConditions& conditions);

/// What a run means for its test; `is_right` matters only if the process exited by itself.
TestRun test_run(RunResult result, bool is_right);

/// Replaces a source in a worker's tree, newer than anything built from it.
void write_source(const fs::path& path, std::string_view text);

/// Throws the `Error` for an unpatched program that does not build.
[[noreturn]] void fail_to_build(std::string_view what, std::string_view log,
                                std::string_view next_step);

bool is_cplusplus_file(const fs::path& path);

}  // namespace aprkit::detail
