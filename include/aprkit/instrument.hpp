#pragma once

// Builds of the program with a plugin's own probes, and other ways to try a version of it.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/context.hpp>
#include <aprkit/edit.hpp>
#include <aprkit/export.hpp>
#include <aprkit/input.hpp>

namespace aprkit {

/// C text that goes around a site, or around an expression whose spelling is `direct`. It adds no
/// line. Of several around one node, the first is outermost. What goes before a function's body may
/// declare variables.
struct Wrapping {
  Node node;
  std::string before;
  std::string after = {};
};

/// Runs tests on a version of the program with probes, as quickly as is safe. Probes and plugin
/// talk through an array of `unsigned long`, which all of a test's processes share. Use it during
/// the call that passed the context; when time is up, its calls unwind to the host.
class APRKIT_API InstrumentedBuild {
public:
  static constexpr std::size_t most_words = 600'000;

  struct Plan {
    std::vector<Wrapping> wrappings;
    /// C89 that stands before each file with wrappings, and prefixes its names with `aprkit_`. It
    /// has `APRKIT_WORDS`, which may be null, and a type `aprkit_scalar_N` for each `Scalar`. While
    /// the program is built, the first word is 0.
    std::string runtime;
    /// For loose files: signed overflow, a bad shift and an index beyond an array's declared length
    /// crash.
    bool traps = false;
  };

  struct Launch {
    Test test;
    /// What the words start as. They are 0 after these, up to `wanted`.
    std::vector<std::uint64_t> words = {};
    std::size_t wanted = 0;
    /// Start the program anew, where it would else be reset or forked.
    bool needs_new_process = false;
  };

  struct Result {
    /// A run that takes far more steps than the test did is `timed_out`.
    TestOutcome outcome = TestOutcome::not_run;
    /// 0 for a test command.
    std::size_t output_bytes = 0;
    /// The first `wanted`, at the end.
    std::vector<std::uint64_t> words = {};
  };

  explicit InstrumentedBuild(const Context& context, const Candidate& edits = {});
  InstrumentedBuild(InstrumentedBuild&& other) noexcept;
  InstrumentedBuild& operator=(InstrumentedBuild&& other) noexcept;
  ~InstrumentedBuild();

  /// Those that can take probes. The files that the edits change are read anew, and their nodes
  /// live as long as this object.
  [[nodiscard]] std::vector<Function> functions() const;

  /// Replaces the last build. Throws `Error` if it fails.
  void build(const Plan& plan);
  std::vector<Result> run(std::span<const Launch> launches);

private:
  class Implementation;
  std::unique_ptr<Implementation> implementation_;
};

/// Its earlier name.
using Rig = InstrumentedBuild;

/// Clang's first new error in the files that the edits change; empty if there is none.
APRKIT_API std::optional<std::string> compile_error(const Context& context, const Candidate& edits);

/// As a patch of these edits has it.
APRKIT_API std::string unified_diff(const Candidate& edits);

struct ExecutableRun {
  std::string test;
  Input input;
  bool passes = false;
  std::size_t output_bytes = 0;
  /// What the launcher wrote to `{log}`.
  std::string log = {};
};

/// For an analysis whose one file is an executable, and not a source: runs its tests in the
/// sandbox, behind `launcher`, in whose words `{log}` stands for a file's name. Throws `Error` if
/// it cannot.
APRKIT_API std::vector<ExecutableRun> run_executable(const Context& context,
                                                     const std::vector<std::string>& launcher);

}  // namespace aprkit
