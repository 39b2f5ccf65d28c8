#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "subject/build/build.hpp"

namespace aprkit::detail {

/// How one test or input is to be run.
struct RunConditions {
  BuildKind build = BuildKind::plain;
  Seconds time_limit{0};
  /// The most that the unpatched program printed, if it wrote no file; then the limit is tight.
  std::optional<std::size_t> usual_output = {};
  bool fixed_addresses = true;
  Startup startup = Startup::exec;
  /// For an input: standard error joins the output, where a sanitizer also says that it is there.
  bool is_diagnostic = false;
  /// The longest output that a test expects. `Subject` fills it in.
  std::size_t expected_output = 0;
  /// For a test command: changes it before it is started.
  std::function<void(Command&)> adapt = {};
  /// Nobody will read its log, so a sanitizer need not look up the names in its report. That would
  /// take a tenth of a second.
  bool skips_symbols = false;
  /// The subject fills it in.
  bool ignores_leaks = false;
};

/// A command under the limits that all runs share.
Command limited_command(std::vector<std::string> arguments, const Worker& worker,
                        const RunConditions& conditions);

/// Has the command's processes load a library of aprkit's runtime, such as "cases.so".
void preload(const char* name, Command& command, const Worker& worker);

}  // namespace aprkit::detail
