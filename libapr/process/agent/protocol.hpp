#pragma once

// Between aprkit and the agent that starts processes inside a sandbox: one packet each way for
// each command, over a socket that keeps packet boundaries.

#include <cstddef>
#include <cstdint>

namespace aprkit::detail::agent {

/// The agent's end of the socket, and the control block that it holds open for woven programs.
/// runtime/fallback.c has the second number too.
inline constexpr int socket_descriptor = 197;
inline constexpr int control_descriptor = 199;

inline constexpr std::size_t packet_bytes = 128UL << 10U;
/// Standard input, output and error, and then a server's channel if there is one.
inline constexpr std::size_t most_descriptors = 4;

/// 0 means no limit, in each.
struct Limits {
  /// The size of any one file written, standard output included.
  std::uint64_t file_bytes = 0;
  /// Resident memory and processes, summed over all that the command starts.
  std::uint64_t memory_bytes = 0;
  std::uint64_t processes = 0;
  /// Makes a large allocation fail at once, but sanitizers cannot start under it.
  std::uint64_t address_space_bytes = 0;
  bool fixed_addresses = false;

  friend bool operator==(const Limits&, const Limits&) = default;
};

/// Followed by zero-terminated strings: the working folder, the arguments, and `NAME=value`
/// settings. While a command runs, any packet stops it; an idle agent ignores a short one.
struct Start {
  Limits limits;
  std::uint32_t arguments = 0;
};

/// Sent once the command and all that it started are gone.
struct Finished {
  /// As from wait().
  int status = 0;
  bool over_limit = false;
};

/// The agent's first packet.
struct Ready {
  bool writes_confined = false;
};

}  // namespace aprkit::detail::agent
