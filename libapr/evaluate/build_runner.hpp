#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "evaluate/overtime.hpp"
#include "evaluate/test_record.hpp"
#include "instrument/weave/weaver.hpp"
#include "process/worker_pool.hpp"
#include "subject/history.hpp"
#include "subject/subject.hpp"

namespace aprkit::detail {

/// What unset memory is filled with. As integers they are negative, zero and positive, so a
/// program that reads one is unlikely to be lucky with all three. Searches use the first.
inline constexpr std::array<std::uint8_t, 3> fill_bytes{0xA5, 0x00, 0x5A};

/// A search cuts runs short by their steps; a confirmation allows any that end in good time, and
/// gives each a process of its own.
enum class Patience : std::uint8_t { searching, confirming };

/// What a woven program is given for one run.
struct ProbeSettings {
  std::int64_t steps = ControlBlock::unlimited_steps;
  std::uint8_t fill = fill_bytes.front();
  std::span<const Flag> flags = {};
};

/// Builds and runs versions of one program in sandboxes. Methods that take a worker may be called
/// for several workers at once, and throw `Interrupted` when time is up.
class BuildRunner {
public:
  /// Builds and reads the unpatched program.
  BuildRunner(Subject subject, const Request& request, RunControl& run_control);

  [[nodiscard]] const Subject& subject() const { return subject_; }
  [[nodiscard]] Subject& subject() { return subject_; }
  [[nodiscard]] const WorkerPool& pool() const { return pool_; }
  [[nodiscard]] RunControl& run_control() const { return run_control_; }
  [[nodiscard]] const ProgramRecord& program() const { return *program_; }
  /// Whether builds are cheap enough for each worker to have its own.
  [[nodiscard]] bool builds_quickly() const { return build_time_ < Seconds(2); }
  /// Of the subject's own first build, also if it was kept from an earlier run.
  [[nodiscard]] Seconds first_build_time() const {
    return subject_.build().first_build_time().value_or(build_time_);
  }
  /// Of the latest one that succeeded.
  [[nodiscard]] Seconds woven_build_time() const { return woven_build_time_; }
  /// The files under the root that the compiler reads.
  [[nodiscard]] const std::vector<std::string>& paths_read() const { return paths_read_; }
  /// The same outside the root, with absolute paths.
  [[nodiscard]] const std::set<fs::path>& outside_files() const { return outside_files_; }
  /// Set if the request has a revision.
  [[nodiscard]] const std::optional<History>& history() const { return history_; }
  /// The unpatched program, built as the user builds it.
  [[nodiscard]] const Snapshot& plain() const { return plain_; }

  [[nodiscard]] WovenFile weave_file(const FileRecord& file,
                                     std::span<const WovenSwitch> switches = {},
                                     MoreProbes more = {}) const;

  /// Builds `base` with `changes` and, if that succeeds, saves it as `result`, which may be `base`.
  /// `log` gets the end of what it prints. `other_files` are as in `Build::change_other_files`.
  bool build(Worker& worker, const Snapshot& base, const Overlay& changes, BuildKind kind,
             Snapshot& result, std::string* log = nullptr,
             std::span<const FileChange> other_files = {}) const;
  /// Builds all of `base` again with the flags of `kind`, as `Build::add_flags` does. Returns why
  /// that failed; otherwise it is saved as `result`.
  std::optional<std::string> add_flags(Worker& worker, const Snapshot& base, BuildKind kind,
                                       Snapshot& result) const;

  TestRun run_plain(Worker& worker, const Snapshot& build, const TestRecord& test, Seconds limit,
                    bool fixed_addresses) const;

  /// The same for a candidate in a search, within the test's own limit.
  TestRun run_candidate(Worker& worker, const Snapshot& build, const TestRecord& test) const;

  /// How often a run of the test may call the interpreter.
  [[nodiscard]] std::int64_t evaluation_limit(const TestRecord& test) const;

  /// Sets the worker's control block for a run of the test.
  static void arm(Worker& worker, const TestRecord& test, std::span<const Flag> flags,
                  std::uint8_t fill, Patience patience = Patience::searching);
  /// Runs with `flags` armed. The worker's control block then tells which sites were reached.
  /// `adapt` is as in `RunConditions`.
  TestRun run_woven(Worker& worker, const Snapshot& build, const TestRecord& test,
                    std::span<const Flag> flags, std::uint8_t fill,
                    Patience patience = Patience::searching,
                    std::function<void(Command&)> adapt = {}) const;
  /// The same with `flags` armed and the slicer at work, which writes into `log` in the worker's
  /// temporary folder. The build must be loaded already.
  TestRun run_sliced(Worker& worker, const TestRecord& test, std::span<const Flag> flags,
                     const char* log, Seconds limit) const;
  /// Runs the subject's driver. A run that uses up its steps has timed out, and has no output.
  RunResult run_input(Worker& worker, const Snapshot& build, const Input& input,
                      RunConditions conditions, const ProbeSettings& probes = {}) const;

private:
  /// A build may run what it has compiled, and a candidate may make that loop.
  [[nodiscard]] Seconds build_time_limit() const { return Seconds(120) + 20 * build_time_; }

  Subject subject_;
  RunControl& run_control_;
  mutable Overtime overtime_{run_control_};
  WorkerPool pool_;
  Snapshot plain_;
  std::optional<History> history_;
  std::unique_ptr<ProgramRecord> program_;
  std::vector<std::string> paths_read_;
  std::set<fs::path> outside_files_;
  /// Of the first build, with the reading of the sources.
  Seconds build_time_{0};
  mutable std::atomic<Seconds> woven_build_time_{};
};

}  // namespace aprkit::detail
