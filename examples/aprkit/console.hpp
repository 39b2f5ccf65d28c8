#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include <aprkit/request.hpp>

#include "options.hpp"

namespace aprkit::driver {

/// Standard error during a run: one live line on a terminal, and plain lines elsewhere.
class Console {
public:
  explicit Console(Verbosity verbosity);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  /// Sends the request's progress and messages here. The console must outlive the run.
  void attach(Request& request);

  /// Takes the live line away until the next progress, so that a question can be asked.
  void pause();

private:
  using Clock = std::chrono::steady_clock;

  void update(const Progress& progress);
  void print(LogLevel level, std::string_view message);
  void keep_drawing(const std::stop_token& stop);
  void draw();
  void erase();
  [[nodiscard]] std::string status() const;

  Verbosity verbosity_;
  bool is_terminal_;
  std::mutex mutex_;
  std::string activity_;
  Progress progress_{};
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_line_ = start_;
  bool has_live_line_ = false;
  std::jthread ticker_;
};

/// Calls `work` with the request, while its progress is shown.
template <class Work>
auto with_progress(const Options& options, Work work) {
  Console console(options.verbosity);
  Request request = options.request;
  console.attach(request);
  return work(request);
}

/// A message that -q leaves out.
void say(const Options& options, std::string_view text);

/// Writes to standard error, or to standard output for a person to read. Control characters from
/// sources and test output are shown as `?`, so that they cannot drive the terminal.
void print_message(std::string_view text);
void print_listing(std::string_view text);

/// Puts `label: ` before a message, and lines its later lines up with the first.
std::string labelled(std::string_view label, std::string_view message);

}  // namespace aprkit::driver
