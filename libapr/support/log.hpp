#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/request.hpp>
#include <aprkit/version.hpp>

namespace spdlog {
class logger;  // NOLINT(readability-identifier-naming)
}

namespace aprkit::detail {

/// The one logger of a run. It writes to `Request::on_message` and to `Request::log_file`, and is
/// the only part of the library that knows spdlog. Safe to use from every worker.
class Log {
public:
  /// Throws `Error` if the file cannot be written.
  explicit Log(const Request& request);

  /// A warning that was given before is dropped.
  void write(LogLevel level, std::string_view message);
  /// For the file alone. The caller learns of these as progress, and by an exception.
  void write_step(std::string_view step);
  void write_failure(std::string_view message);

  [[nodiscard]] std::vector<std::string> warnings() const;

private:
  std::shared_ptr<spdlog::logger> logger_;
  mutable std::mutex mutex_;
  std::vector<std::string> warnings_;
};

/// Runs one of the library's public calls, which `work` is given the log for. The log notes its
/// start, its end, and the error that ends it.
template <class Work>
auto with_log(const Request& request, std::string_view command, Work work) {
  const auto log = std::make_shared<Log>(request);
  log->write_step("aprkit " + std::string(version()) + " starts " + std::string(command));
  try {
    auto report = work(log);
    log->write_step("done");
    return report;
  } catch (const std::exception& failure) {
    log->write_failure(failure.what());
    throw;
  }
}

}  // namespace aprkit::detail
