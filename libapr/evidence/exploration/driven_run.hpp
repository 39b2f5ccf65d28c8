#pragma once

// One run of a variant on a driven build.

#include <map>
#include <string>

#include "evidence/exploration/seed.hpp"
#include "process/worker.hpp"

namespace aprkit::detail::exploration {

struct Outcome {
  /// False if the test program never came to the seed's call.
  bool has_started = false;
  /// For a call, a fault of the test's own code is none, and the output is the test's.
  Run run = {};
  /// It was ended by `abort`, as when an assertion fails.
  bool is_aborted = false;
  DriverLog log = {};
  /// For a process: its standard error, and the files that it wrote.
  std::string errors = {};
  std::map<std::string, std::string> files = {};
  std::size_t leaked_bytes = 0;
};

struct RunWishes {
  /// The log also gets the calls before the seed's.
  bool wants_history = false;
  /// It takes as long as ten other runs.
  bool checks_leaks = false;
  /// Without, the program is started anew, and what it draws by chance is drawn again.
  bool fixed_addresses = true;
};

/// On the driven build that the worker has loaded, whose control block has been set up.
Outcome run_variant(Worker& worker, const Variant& variant, RunWishes wishes = {});

/// Makes a command load the driver in one of the modes of runtime/driver/protocol.h.
void add_driver(const char* mode, Command& command, const Worker& worker);

}  // namespace aprkit::detail::exploration
