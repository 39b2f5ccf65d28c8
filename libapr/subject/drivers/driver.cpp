#include "subject/drivers/driver.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace aprkit::detail {
namespace {

/// AddressSanitizer adds the number of the process to it.
constexpr const char* report_name = "aprkit-sanitizer";

}  // namespace

fs::path sanitizer_log(const Worker& worker) { return worker.tmp_inside() / report_name; }

std::string sanitizer_reports(const Worker& worker) {
  std::string reports;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(worker.tmp(), ignored)) {
    if (entry.path().stem() == report_name && fs::is_regular_file(entry.symlink_status()))
      reports += read_file(entry.path());
  }
  return reports;
}

RunResult run_with_input(Worker& worker, Command command, std::string_view standard_input,
                         const RunConditions& conditions) {
  const std::size_t spare_bytes = conditions.usual_output ? 64UL << 10U : 64UL << 20U;
  command.limits.file_bytes =
      spare_bytes + (4 * std::max(conditions.expected_output, conditions.usual_output.value_or(0)));
  const bool is_sanitized = conditions.build == BuildKind::sanitized;
  if (is_sanitized) {
    // A report goes to a file, since a shell or script around the program may hide both its
    // standard error and the signal that ends it. gcc's UBSan can write only to standard error.
    command.environment.insert(
        command.environment.end(),
        {"UBSAN_OPTIONS=",
         fmt::format("ASAN_OPTIONS=detect_leaks=0:symbolize=0:allocator_may_return_null=1:"
                     "handle_abort=1:handle_sigill=1:verbosity={:d}:log_path=\"{}\"",
                     conditions.is_diagnostic, sanitizer_log(worker).string())});
  }
  RunResult result = worker.run(command, {.time_limit = conditions.time_limit,
                                          .input = standard_input,
                                          .is_log = is_sanitized || conditions.is_diagnostic,
                                          .startup = conditions.startup});
  if (is_sanitized) result.output += sanitizer_reports(worker);
  return result;
}

bool shows_sanitizers(const RunResult& diagnostic_run) {
  return diagnostic_run.output.find("AddressSanitizer Init done") != std::string::npos;
}

}  // namespace aprkit::detail
