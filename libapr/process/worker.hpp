#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "process/change_watch.hpp"
#include "process/control_block.hpp"
#include "process/memory_file.hpp"
#include "process/sandbox.hpp"
#include "process/server_client.hpp"
#include "process/tree.hpp"

namespace aprkit::detail {

/// How a run begins. All but `exec` need a program that is linked with the server.
enum class Startup : std::uint8_t { exec, fork, in_process };

/// A saved tree, such as a finished build. Each `Worker::save` makes it a new version.
struct Snapshot {
  fs::path folder;
  unsigned version = 0;
  /// The quickest way that is safe for the program in it.
  Startup startup = Startup::exec;

  friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

inline constexpr std::size_t kept_log_bytes = 256UL << 10U;

struct RunOptions {
  Seconds time_limit;
  std::string_view input = {};
  /// Standard error joins the output, of which only the end is kept.
  bool is_log = false;
  Startup startup = Startup::exec;
  /// Standard error is kept apart from the output.
  bool keeps_errors = false;
};

struct RunResult {
  ProcessEnd end;
  std::string output;
  Seconds time;
  std::string errors = {};
};

/// A sandbox with a private tree, used by one thread at a time. Methods that run a command throw
/// `Interrupted` when the run's time is up.
class Worker {
public:
  /// Throws `Error` if the sandbox cannot be had.
  Worker(SandboxPlan plan, const RunControl& run_control);

  /// The tree as the host sees it, and as commands do.
  [[nodiscard]] fs::path tree() const { return plan_.folder / "tree"; }
  [[nodiscard]] fs::path tree_inside() const;
  /// The same for the folder of temporary files.
  [[nodiscard]] fs::path tmp() const { return plan_.folder / "tmp"; }
  [[nodiscard]] fs::path tmp_inside() const;
  [[nodiscard]] const SandboxPlan& plan() const { return plan_; }
  [[nodiscard]] Isolation isolation() const { return plan_.isolation; }
  [[nodiscard]] bool confines_writes() const { return sandbox_->confines_writes(); }
  /// The user's folders whose copies are at other paths. Commands are changed to name the copies.
  [[nodiscard]] std::vector<MovedFolder> moved_folders() const;
  /// Whether a snapshot holds another worker's paths, which `load` and `save` exchange for its own.
  [[nodiscard]] bool relocates() const { return relocation_.has_value(); }
  /// What passes between workers names the paths of the first, the lead. These exchange those for
  /// this worker's own in `text`, and back.
  [[nodiscard]] std::string with_own_paths(std::string_view text) const;
  [[nodiscard]] std::string with_lead_paths(std::string_view text) const;
  /// After it has built `snapshot` again at its own path: later loads then need no such build.
  void learn_own_build(const Snapshot& snapshot);
  [[nodiscard]] ControlBlock& control() { return control_; }
  /// A second sandbox with the same paths, for a server that must outlast this one's commands. It
  /// is the worker itself where trees cannot have the same path.
  [[nodiscard]] Worker& second();
  /// A snapshot of its own, for what it builds for one candidate.
  [[nodiscard]] Snapshot& trial() { return trial_; }

  /// Makes the tree equal to `snapshot` and empties the temporary folder. If it was loaded last,
  /// this costs only as much as has changed.
  void load(const Snapshot& snapshot);
  void save(Snapshot& snapshot) const;
  /// Whether a file was written since `load`.
  [[nodiscard]] bool is_dirty() const {
    return tree_changes_.saw_change() || tmp_changes_.saw_change();
  }
  /// The files and folders that were made, changed or removed since then, as the host sees them.
  /// Empty if that is not known.
  std::optional<std::vector<fs::path>> written();

  RunResult run(const Command& command, const RunOptions& options);
  /// The same, but the user's folders are not exchanged for their copies: see `moved_folders`.
  RunResult run_as_given(const Command& command, const RunOptions& options);
  /// Whether a server that was started by this command waits to fork for its next run.
  [[nodiscard]] bool is_serving(Command command) const;

private:
  void open_sandbox();
  void stop_server();
  [[nodiscard]] Command at_own_paths(Command command) const;
  ProcessEnd run_served(const Command& command, const RunOptions& options);

  SandboxPlan plan_;
  const RunControl& run_control_;
  std::set<std::string> mounts_in_tmp_;
  std::optional<Relocation> relocation_;
  ControlBlock control_;
  MemoryFile input_;
  MemoryFile output_;
  MemoryFile errors_;
  Descriptor discard_;
  std::unique_ptr<Sandbox> sandbox_;

  std::unique_ptr<ServerClient> server_;
  Command served_;
  std::unique_ptr<Worker> second_;

  Snapshot trial_;
  Snapshot loaded_;
  ChangeWatch tree_changes_;
  ChangeWatch tmp_changes_;
};

}  // namespace aprkit::detail
