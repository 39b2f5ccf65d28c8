#pragma once

// A start of one of the project's programs, taken out of the test that made it.

#include <map>
#include <span>
#include <string>
#include <vector>

#include "process/worker.hpp"
#include "subject/drivers/driver_log.hpp"
#include "support/files.hpp"

namespace aprkit::detail {

/// The logs that a recording has left in `worker`, in the order in which their processes started.
/// They name the lead worker's paths, so that any worker can run those processes again.
std::vector<DriverLog> read_recordings(const Worker& worker);

/// What a program is given. It runs in an empty folder that has only these files.
struct ProcessInput {
  /// Without the program's name.
  std::vector<std::string> arguments;
  std::string standard_input;
  /// By their relative paths.
  std::map<std::string, std::string> files;

  friend auto operator<=>(const ProcessInput&, const ProcessInput&) = default;
};

/// Where a recording was made: the project's copy as its tests see it and as the host does, and the
/// tests' folder for temporary files.
struct RecordingPlace {
  fs::path root;
  fs::path copy;
  fs::path temporary;
};

/// The files that the process has read become files of the input, and its arguments name those. So
/// a replay neither needs what the test's script had made, nor can it change a file of the project.
ProcessInput portable_input(const DriverLog& log, const RecordingPlace& place);

/// The settings in which its environment differs from aprkit's own, but for those of the driver and
/// the sanitizers. With `only_read`, those that it has not asked for are left out too.
std::vector<std::string> own_environment(const DriverLog& log, bool only_read);

struct ShellReplay {
  /// Relative to the root.
  fs::path program;
  std::vector<std::string> environment;
  ProcessInput input;
  /// It needs a folder of its own even without files, since it writes some.
  bool writes_files = false;
  /// What it writes into these is printed at the end.
  std::vector<std::string> shown_files = {};
  /// Its output tells when its files were changed, so they get a fixed time.
  bool needs_fixed_times = false;

  /// One line for a POSIX shell in the project's folder. It holds no path of this machine.
  [[nodiscard]] std::string command(const fs::path& root) const;
};

/// What `ShellReplay::needs_fixed_times` gives them.
fs::file_time_type fixed_file_time();

}  // namespace aprkit::detail
