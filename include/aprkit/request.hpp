#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <aprkit/context.hpp>
#include <aprkit/input.hpp>

namespace aprkit {

using Seconds = std::chrono::duration<double>;

/// Reads a time as the command line does: "500ms", "30s", "10m", "1h", or a number of seconds.
/// Empty unless it is one, and longer than 0.
APRKIT_API std::optional<Seconds> parse_duration(std::string_view text);

/// Faults that violate a specification. A run with one that is not checked is left out of a proof,
/// except that signed arithmetic then wraps around, where the user's compiler lets it.
struct FaultChecks {
  /// Also use after `free`, and a bad `free`.
  bool bounds = true;
  bool null = true;
  bool division = true;
  bool overflow = false;
};

/// What must hold for all inputs: the program's assertions, and agreement with a reference.
struct Specification {
  /// Its parameters are inputs, as are `nondet_*()` calls and standard input.
  std::string entry = "main";
  /// How often a loop may go round, or a function recurse, where the input decides that.
  unsigned unwind = 8;
  /// A C file whose results and output are right. It takes the place of the program's files that
  /// define one of its functions.
  std::filesystem::path reference = {};
  FaultChecks checks = {};
};

/// C files that make one program, with a folder of inputs and expected outputs, a specification,
/// or both.
struct LooseFiles {
  std::vector<std::filesystem::path> files = {};
  std::filesystem::path tests = {};
  /// More compiler flags, split as a shell would, without expansion.
  std::string cflags = {};
  /// `trim`, `exact`, `tokens`, `float:EPS`, `regex:PATTERN` or `command:CMD`.
  std::string compare = "trim";
  /// Relative paths above, and those in the diff, start here. Empty: the process's own.
  std::filesystem::path working_folder = {};
  /// Beside those in the folder. They are named `answer-1` and so on.
  std::vector<Example> more_tests = {};
  std::optional<Specification> specification = {};
  /// For those of `files` that are compiled in a way of their own: the compiler and its flags,
  /// which `cflags` follow.
  std::map<std::filesystem::path, std::string> compilers = {};
};

/// A folder with its own build and tests. All its commands run in a private copy of it.
struct Project {
  std::filesystem::path folder = {};
  std::string build_command = {};
  /// `{}` stands for a test's name. Exit status 0 passes and 77 skips.
  std::string test_command = {};
  std::vector<std::string> test_names = {};
  /// Globs, relative to the folder, of the files that may be patched. Empty: all but test code and
  /// generated files.
  std::vector<std::string> only = {};
  /// Instead of the test command and names: the build folder, from which CTest lists the tests.
  std::filesystem::path ctest = {};

  /// Runs the built program on one input, so that patches can be compared on inputs that no test
  /// has. `{input}` stands for a file that holds it. Without that, it goes to standard input.
  std::string run_command = {};
  /// A folder of example inputs, one in each file. Both this and `tests` may be counted from the
  /// project's folder.
  std::filesystem::path inputs = {};
  /// More tests, laid out and compared as for loose files, which the run command is given.
  std::filesystem::path tests = {};
  std::string compare = "trim";

  /// Like `ctest`: the build folder of Meson, or that in which an Automake project is configured.
  std::filesystem::path meson = {};
  std::filesystem::path automake = {};
  /// False keeps each test whole. Otherwise a test program is split into its test cases, and its
  /// coverage into slices.
  bool splits_tests = true;

  /// A shell command that crashes, in the place of a failing test. The project is then built with
  /// AddressSanitizer, unless it has a sanitizer already. It need have no tests, and those of them
  /// that fail may go on failing.
  std::string crash_command = {};

  /// With one, the subject is the entry and the sources that it reaches, compiled as the project's
  /// build compiles them. The project need have no tests.
  std::optional<Specification> specification = {};
};

/// The lines from `first` to `last` of a source file, counted from 1.
struct SourceLines {
  /// The path as it stands in a diff, or the end of that path.
  std::string file;
  std::size_t first = 0;
  std::size_t last = 0;
};

enum class Engine : std::uint8_t {
  automatic,
  rebuild,  ///< Builds every candidate by itself: the slow reference
};

/// One part of a search that several machines share. The suspicious lines are dealt out in turn, so
/// no shard finds a patch that needs lines of two.
struct Shard {
  /// From 0.
  std::size_t index = 0;
  std::size_t count = 1;
};

struct Progress {
  /// "building", "running the tests", "genprog: generation 12".
  std::string_view activity;
  Seconds elapsed;
  Seconds budget;
  std::size_t candidates;
  std::size_t patches;
};

/// What to work on and how. Members are added over time, so set them by name.
struct Request {  // NOLINT(clang-analyzer-optin.performance.Padding): released order
  std::variant<LooseFiles, Project> input = {};

  /// Ids; empty for the registry's defaults.
  std::vector<std::string> repairers = {};
  std::string localizer = {};
  /// Unset for the registry's defaults, or with a specification for none; empty for none.
  std::optional<std::vector<std::string>> oracles = {};
  /// Components' options: {"ID.NAME", "VALUE"}.
  std::map<std::string, std::string> options = {};

  /// Globs of the names of functions that no repairer may change.
  std::vector<std::string> exclude = {};
  /// A git revision. Code that has changed since is more suspicious.
  std::string since = {};

  /// Search on after the first patch.
  bool all = false;
  /// 0 for no limit, in both.
  std::size_t max_patches = 20;
  std::size_t max_edits = 0;
  Engine engine = Engine::automatic;
  /// For `repair` without a specification.
  Shard shard = {};

  /// Covers set-up and search. By default 30 s for loose files and 10 minutes for a project.
  std::optional<Seconds> budget = {};
  /// How long a test may run before it counts as a hang. By default this is worked out.
  std::optional<Seconds> test_timeout = {};
  std::uint64_t seed = 0;
  /// 0 for one worker a processor.
  std::size_t jobs = 0;
  /// False keeps to the weaker sandbox that is otherwise only the fallback.
  bool use_namespaces = true;

  /// For `repair`: a folder that keeps the outcomes as they come, and at the end the report.
  std::filesystem::path out = {};
  /// Reuse the outcomes in `out`, if it has any. The sources and tests must be as they were.
  bool resume = false;

  /// A stop ends the run promptly, and the report holds what was found until then.
  std::stop_token cancel = {};
  /// Both are called one at a time, from any of the run's threads.
  std::function<void(const Progress&)> on_progress = {};
  std::function<void(LogLevel, std::string_view)> on_message = {};
  /// If set, `repair` puts its report's questions to it, on the calling thread. An output becomes a
  /// test, and the search starts anew, on the same build and with a whole budget. That ends when no
  /// question is left, or the first patch has given the answer three times running.
  std::function<Answer(const Question&)> ask = {};

  /// A file that gets every message and each step of the run, with their times. It is replaced.
  std::filesystem::path log_file = {};

  /// For a project: the ids of an `InputDriver` that takes the place of its run command, and of a
  /// `TestAdapter` that takes the place of its test command.
  std::string driver = {};
  std::string test_adapter = {};

  /// The failing tests that a patch must mend, by their names or by globs. Others that fail before
  /// the patch need not pass after it. Empty: all of them.
  std::vector<std::string> fix = {};
  /// If either has entries, only the functions that match these globs, and these lines, are ranked
  /// and edited.
  std::vector<std::string> functions = {};
  std::vector<SourceLines> lines = {};

  /// A folder that keeps the builds of the last few projects, so that a later run on the same tree
  /// starts sooner. Empty: none are kept.
  std::filesystem::path cache = {};

  /// A git revision. `assess` then judges all that has changed in the user's files since their
  /// merge base with it, `verify` takes the entry as it was there for the reference, and `discover`
  /// looks at the files as they were there.
  std::string base = {};

  /// Lets the commands of `RepairContext::run_command` use the network. Builds and tests never can.
  bool allow_network = false;
};

}  // namespace aprkit
