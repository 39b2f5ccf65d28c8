#pragma once

#include <stop_token>

namespace aprkit::driver {

/// Turns Ctrl-C, SIGTERM and SIGHUP into a stop request, so that the run still reports what it
/// found; another a second or more later ends the process at once. A crash exits with status 4.
/// Call it once, before any other thread starts.
std::stop_token handle_signals();

}  // namespace aprkit::driver
