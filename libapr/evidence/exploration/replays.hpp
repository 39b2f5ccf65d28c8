#pragma once

// Turns changed variants into differences whose replays have been tried on real builds.

#include <optional>

#include "evidence/exploration/client_build.hpp"
#include "evidence/exploration/explorer.hpp"
#include "evidence/exploration/real_builds.hpp"

namespace aprkit::detail::exploration {

struct ReplayTools {
  RealBuilds& builds;
  const ClientBuild& client;
  const CallTable& table;
  const fs::path& root;
  const fs::path& root_inside;
  RunControl& run_control;
  /// As in a `Difference`.
  std::string parts = {};
};

/// Empty if its command does not show it on the real builds.
std::optional<Difference> replay_process(const ChangedVariant& change, const PairedRun& run,
                                         const ReplayTools& tools);

/// `run` has its history. If no program can be written that shows it, the replay is just the call.
Difference replay_call(const ChangedVariant& change, const PairedRun& run,
                       const ReplayTools& tools);

/// For a variant of a fuzz target. Empty unless the real builds show a fault.
std::optional<Difference> replay_fuzz_target(const ChangedVariant& change, const PairedRun& run,
                                             const ReplayTools& tools);

inline constexpr std::size_t longest_shown_text = 120;

/// For a reader: the command, and what its input and files hold.
std::string describe_input(const fs::path& program, const ProcessInput& input);

/// What a replay on real builds did, by its status and by what the sanitizers said.
Run run_of_replay(const RunResult& result);

}  // namespace aprkit::detail::exploration
