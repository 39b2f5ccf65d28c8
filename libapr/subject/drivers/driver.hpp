#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <aprkit/input.hpp>

#include "subject/run_conditions.hpp"

namespace aprkit::detail {

/// Runs a subject's program on any input.
class Driver {
public:
  virtual ~Driver() = default;

  /// Returns the example inputs that it has beside those of the tests. It is called once, with the
  /// plain build loaded.
  virtual std::vector<Input> set_up(Worker& /*worker*/, RunControl& /*run_control*/) { return {}; }
  /// Runs the build that the worker has loaded. The output of a sanitized one has its reports.
  [[nodiscard]] virtual RunResult run(Worker& worker, const Input& input,
                                      const RunConditions& conditions) const = 0;
  /// A shell command with which the user can do the same.
  [[nodiscard]] virtual std::string replay_command(const Input& input) const = 0;
};

/// What drivers share: limits the output of `command`, runs it, and collects the sanitizers'
/// reports.
RunResult run_with_input(Worker& worker, Command command, std::string_view standard_input,
                         const RunConditions& conditions);

/// The `log_path` for AddressSanitizer, and what has been written there since the last `load`.
fs::path sanitizer_log(const Worker& worker);
std::string sanitizer_reports(const Worker& worker);

/// Whether a diagnostic run of a sanitized build shows that a process had the sanitizers.
bool shows_sanitizers(const RunResult& diagnostic_run);

}  // namespace aprkit::detail
