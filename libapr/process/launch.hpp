#pragma once

#include <set>
#include <string>
#include <vector>

#include "process/sandbox.hpp"

namespace aprkit::detail {

/// The library that each command of the fallback starts with. It is copied into the plan's folder,
/// since LD_PRELOAD cannot take a path with a space, as the installation's may have.
inline constexpr const char* preloaded_name = "fallback.so";

struct Launch {
  std::vector<std::string> arguments;
  std::vector<std::string> environment;
};

/// How to start the agent in the sandbox that `plan` describes.
Launch agent_launch(const SandboxPlan& plan);

/// The entries of the plan's `tmp` folder on which something is mounted; they must not be removed.
std::set<std::string> mounts_in_tmp(const SandboxPlan& plan);

/// The absolute paths in a command or a list of flags that a sandbox would otherwise hide.
std::vector<fs::path> hidden_paths_in(std::string_view text);

}  // namespace aprkit::detail
