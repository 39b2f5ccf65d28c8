#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "process/agent/protocol.hpp"
#include "process/child.hpp"
#include "support/descriptor.hpp"
#include "support/files.hpp"
#include "support/run_control.hpp"

namespace aprkit::detail {

enum class Isolation : std::uint8_t {
  /// By bubblewrap: a read-only system, with a network, processes and `/tmp` of its own.
  namespaces,
  /// By Landlock where the kernel has it: the tree is seen at its real path.
  fallback,
};

struct SandboxPlan {
  Isolation isolation = Isolation::namespaces;
  /// Holds `tree` and `tmp`, the two places where commands can write.
  fs::path folder;
  /// The folder that `tree` is a copy of. With namespaces, `tree` appears there.
  fs::path mount_point;
  /// Paths that must stay readable even if they lie in a folder that is hidden, such as `/tmp`.
  std::vector<fs::path> visible = {};
  /// With namespaces, more places at which parts of `tree` appear: see `outside_in_copy`.
  std::vector<fs::path> outside = {};
  bool has_network = false;
  /// bubblewrap can do that from version 0.7.
  bool limits_shared_memory = true;
  /// For the fallback: the `folder` of the worker whose paths snapshots and outputs hold. Empty if
  /// builds do not know their path.
  fs::path lead_folder = {};
};

struct Command {
  std::vector<std::string> arguments;
  fs::path directory;
  /// `NAME=value`, on top of aprkit's own environment.
  std::vector<std::string> environment = {};
  agent::Limits limits = {};

  friend bool operator==(const Command&, const Command&) = default;
};

struct ProcessEnd {
  enum class Kind : std::uint8_t { exited, signalled, timed_out, over_limit };

  Kind kind = Kind::exited;
  /// The exit status or the signal.
  int code = 0;

  static ProcessEnd from_wait_status(int status);
  [[nodiscard]] bool succeeded() const { return kind == Kind::exited && code == 0; }
};

/// A connected pair of sockets that keep packet boundaries.
std::array<Descriptor, 2> packet_socket_pair();

/// Waits for input or a hang-up on `descriptor`. False after `limit`; throws `Interrupted` when
/// the run's time is up.
bool wait_for_input(int descriptor, Seconds limit, const RunControl& run_control);

/// A place to run untrusted commands, one at a time. Nothing that a command starts outlives it,
/// even if aprkit is killed.
class Sandbox {
public:
  /// Empty if the plan's isolation is not to be had here; `why_not` then has the reason.
  static std::optional<Sandbox> open(const SandboxPlan& plan, int control_block,
                                     std::string& why_not);
  Sandbox(Sandbox&& other) noexcept = default;
  Sandbox& operator=(Sandbox&&) = delete;
  ~Sandbox();

  /// The path by which a woven program in the sandbox opens the control block.
  static std::string control_path(Isolation isolation);
  [[nodiscard]] bool confines_writes() const { return confines_writes_; }
  /// False once a command has killed the agent, which only the fallback allows.
  [[nodiscard]] bool is_alive() const { return static_cast<bool>(socket_); }

  /// Stops whatever still runs, and starts `command` with these standard streams and, if there is
  /// a fourth descriptor, that channel for a server.
  void start(const Command& command, const std::vector<int>& descriptors);
  /// Waits for the command, stopping it after `limit` or when it throws `Interrupted`.
  ProcessEnd wait(Seconds limit, const RunControl& run_control);
  /// Ends the command, if one runs, and tells how it ended.
  ProcessEnd stop();

private:
  Sandbox(Child agent, Descriptor socket) : agent_(std::move(agent)), socket_(std::move(socket)) {}
  ProcessEnd receive_end();

  Child agent_;
  Descriptor socket_;
  bool confines_writes_ = false;
  bool busy_ = false;
};

}  // namespace aprkit::detail
