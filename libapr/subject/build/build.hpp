#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <aprkit/report.hpp>
#include <span>
#include "process/worker_pool.hpp"
#include "source/syntax/read_program.hpp"

namespace aprkit::detail {

class BuildCache;

enum class BuildKind : std::uint8_t {
  plain,             ///< Exactly as the user builds
  woven,             ///< Of woven sources; it may be linked for speed
  probing,           ///< The same, and less optimized, since all of the program must be compiled
  trapping,          ///< Of woven sources, and undefined arithmetic raises a signal
  sanitized,         ///< Of the real sources, with the address and undefined-behaviour sanitizers
  driven,            ///< Of sources with the driver's hooks, with the sanitizers, and not optimized
  optimized_driven,  ///< The same, slower to compile and quicker to run
  hooked,            ///< The same as the user optimizes it, and without the sanitizers
};

inline bool is_woven(BuildKind kind) {
  return kind != BuildKind::plain && kind != BuildKind::sanitized;
}

inline bool has_hooks(BuildKind kind) { return kind >= BuildKind::driven; }

/// What a kind of build adds to each command that compiles or links.
std::vector<std::string> flags_for(BuildKind kind);

/// How a subject's sources become a program. Its constructor checks the user's input, and starts
/// no process.
class Build {
public:
  virtual ~Build() = default;

  /// The absolute folder that the program's paths start from.
  [[nodiscard]] virtual const fs::path& root() const = 0;
  /// Whether the sources are one small program, all of which is compiled each time. Otherwise a
  /// build keeps its objects, and so must start from one that has the same flags.
  [[nodiscard]] virtual bool is_whole() const = 0;

  /// Builds the unpatched program into `plain`, and reads it. Throws `Error` if it does not build.
  virtual ReadProgram set_up(const WorkerPool& pool, Snapshot& plain, RunControl& run_control) = 0;
  /// What the first build took, after `set_up`. Empty if that was not measured apart.
  [[nodiscard]] virtual std::optional<Seconds> first_build_time() const { return std::nullopt; }
  /// Where builds are kept for later runs, after `set_up`. Null if they are not.
  [[nodiscard]] virtual const BuildCache* cache() const { return nullptr; }
  /// Whether even a plain build has a sanitizer that the project did not ask for. The leaks that it
  /// would report do not count.
  [[nodiscard]] virtual bool has_added_sanitizer() const { return false; }
  /// Where Clang finds the unpatched sources, after `set_up`.
  [[nodiscard]] virtual SourceView sources() const = 0;

  /// Changes files in the build that the worker has loaded, and builds again.
  [[nodiscard]] virtual RunResult rebuild(Worker& worker, const ProgramRecord& program,
                                          const Overlay& changes, BuildKind kind,
                                          Seconds limit) const = 0;
  /// Before a `rebuild`: makes a patch's changes to the files that are not the program's, such as
  /// its tests, and sees to it that what depends on them is built again.
  virtual void change_other_files(Worker& worker, const ProgramRecord& program,
                                  std::span<const FileChange> changes) const = 0;
  /// For a build that is not whole: makes all of the one that the worker has loaded again, with the
  /// flags of `kind`. Returns why that failed, or why the flags did not take effect.
  [[nodiscard]] virtual std::optional<std::string> add_flags(Worker& /*worker*/,
                                                             const ProgramRecord& /*program*/,
                                                             BuildKind /*kind*/,
                                                             Seconds /*limit*/) const {
    return std::nullopt;
  }
  /// How tests can start on the woven build that the worker has just made.
  [[nodiscard]] virtual Startup quickest_startup(const Worker& /*worker*/) const {
    return Startup::exec;
  }
};

inline constexpr Seconds no_time_limit{1e9};

/// Replaces a source in a worker's tree, newer than anything built from it.
void write_source(const fs::path& path, std::string_view text);

/// The same for files of any sort, which may also be made or removed. A change whose path passes
/// through a link is left out, since the link may lead anywhere.
void write_changes(const fs::path& tree, std::span<const FileChange> changes);

/// Throws the `Error` for an unpatched program that does not build.
[[noreturn]] void fail_to_build(std::string_view what, std::string_view log,
                                std::string_view next_step);

bool is_cplusplus_file(const fs::path& path);

}  // namespace aprkit::detail
