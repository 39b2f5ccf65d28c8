#pragma once

#include <string>
#include <vector>

#include "process/sandbox.hpp"
#include "support/descriptor.hpp"

namespace aprkit::detail {

/// The host's end of runtime/server.c: one program, loaded once in a sandbox.
class ServerClient {
public:
  /// Whether a server can take these arguments.
  static bool accepts(const std::vector<std::string>& arguments);

  /// Starts `program`, which must have been linked with the server, on three standard streams.
  ServerClient(Sandbox& sandbox, const Command& program, std::vector<int> streams);

  /// False once the server is gone, as it is after a run that had to be killed.
  [[nodiscard]] bool is_alive() const { return static_cast<bool>(channel_); }

  /// Runs `main` with these arguments.
  ProcessEnd run(const std::vector<std::string>& arguments, Seconds limit,
                 const RunControl& run_control);

private:
  ProcessEnd shut_down();

  Sandbox& sandbox_;
  Descriptor channel_;
};

}  // namespace aprkit::detail
