#pragma once

// The processes of a test command, taken out of the script that starts them.

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "evaluate/build_runner.hpp"

namespace aprkit::detail {

/// One start of a program that has woven code. Its paths are as the sandbox has them.
struct RecordedStart {
  Command command;
  std::string standard_input;
  /// What it read and the build does not have, such as the inputs that the script wrote for it.
  std::map<fs::path, std::string> files;
  /// Which of those is the program itself, if the script built that.
  fs::path built_program;
  /// Empty if it did not end by `exit`, as when it crashed.
  std::optional<int> status;
  /// A hash of its arguments, by which `run_with_stubs` knows it.
  std::uint64_t key = 0;
  /// It started another of them, as an interpreter does that runs its own test scripts.
  bool is_parent = false;
  /// False if some of what it needs could not be kept.
  bool is_whole = true;
};

struct RecordedTest {
  TestRun run;
  std::vector<RecordedStart> starts;
};

/// Runs the test on a woven build with no switch on.
RecordedTest record_test(const BuildRunner& runner, Worker& worker, const Snapshot& build,
                         const TestRecord& test);

/// The same run, except that each process with one of these keys exits at once with status 0.
TestRun run_with_stubs(const BuildRunner& runner, Worker& worker, const Snapshot& build,
                       const TestRecord& test, std::span<const std::uint64_t> keys);

/// Loads `build`, and adds the files that the process read and the build does not have.
void restore_files(const RecordedStart& start, Worker& worker, const Snapshot& build);

/// Runs the process by itself, on `build`, with the control block as the caller has set it.
RunResult replay(const RecordedStart& start, Worker& worker, const Snapshot& build, Seconds limit);

/// All that a script could see of the replay that the worker has just made: how it ended, both of
/// its output streams, and the files that it left. Empty if the files are not known.
std::optional<std::string> visible_behaviour(const RunResult& result, Worker& worker);

}  // namespace aprkit::detail
