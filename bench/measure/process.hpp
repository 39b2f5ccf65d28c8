#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files.hpp"

namespace bench {

struct Command {
  std::vector<std::string> words;
  fs::path folder;
  fs::path input = "/dev/null";
  fs::path output = "/dev/null";
  fs::path errors = "/dev/null";
  double time_limit = 60;
  /// Holds it and its descendants to one core.
  bool pinned = false;
  /// Caps its memory and the size of each file it writes. That stops accidents, not attacks.
  bool capped = false;
};

struct Ending {
  /// Empty after a signal or the time limit.
  std::optional<int> status;
  double seconds = 0;
  /// The resident size of the largest one process, among it and the descendants it waited for.
  double peak_mib = 0;
};

/// Thrown on SIGINT or SIGTERM, once the running command has ended.
struct Interrupted {
  int signal;
};

/// Waits for the command, then kills what is left of its process group. Throws if it cannot start.
/// From the first call on, SIGINT and SIGTERM take effect only inside this function.
Ending run(const Command& command);

int usable_cores();

}  // namespace bench
