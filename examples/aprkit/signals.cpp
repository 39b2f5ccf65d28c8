#include "signals.hpp"

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <string_view>
#include <thread>

#include "commands.hpp"

namespace aprkit::driver {
namespace {

void report_crash(int /*signal*/) {
  constexpr std::string_view message =
      "\ninternal error: aprkit or a plugin crashed. Your files are unchanged.\n";
  [[maybe_unused]] const ssize_t ignored = ::write(STDERR_FILENO, message.data(), message.size());
  ::_exit(exit_fault);
}

void wait_for_signals(sigset_t signals, const std::stop_source& source) {
  int signal = 0;
  ::sigwait(&signals, &signal);
  source.request_stop();
  // `timeout` signals both the process and its group, so one request can arrive twice.
  const auto first = std::chrono::steady_clock::now();
  do {
    ::sigwait(&signals, &signal);
  } while (std::chrono::steady_clock::now() - first < std::chrono::seconds(1));
  std::_Exit(128 + signal);
}

}  // namespace

std::stop_token handle_signals() {
  struct sigaction action{};
  action.sa_handler = report_crash;
  for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT})
    ::sigaction(signal, &action, nullptr);
  // A closed pipe must not keep the scratch folder from being removed.
  action.sa_handler = SIG_IGN;
  ::sigaction(SIGPIPE, &action, nullptr);

  sigset_t stops;
  ::sigemptyset(&stops);
  ::sigaddset(&stops, SIGINT);
  ::sigaddset(&stops, SIGTERM);
  // A blocked signal arrives even if it is ignored, which would defeat nohup.
  ::sigaction(SIGHUP, nullptr, &action);
  if (action.sa_handler != SIG_IGN) ::sigaddset(&stops, SIGHUP);
  ::pthread_sigmask(SIG_BLOCK, &stops, nullptr);
  const std::stop_source source;
  std::thread(wait_for_signals, stops, source).detach();
  return source.get_token();
}

}  // namespace aprkit::driver
