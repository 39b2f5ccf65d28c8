#pragma once

// What passes between the library and `aprkit-solver`, over a stream socket that is the solver's
// standard input. A `Query` is followed by its nodes, or the bytes of its script.

#include <sys/socket.h>

#include <cerrno>
#include <cstdint>
#include <span>

#include "symbolic/smt/formula.hpp"

namespace aprkit::detail::smt {

/// A symbol with a value.
struct Pin {
  Bits value;
  std::size_t symbol;
};

struct Query {
  enum class Kind : std::uint8_t { solve, print, run, converse };

  Kind kind;
  std::uint32_t size;
  /// The solver then ends itself, in case the library is no longer there to do so.
  std::uint32_t seconds;
};

enum class Status : std::uint8_t { satisfiable, unsatisfiable, unknown };

/// Followed by `size` pins, or by as many bytes of text. For a script, that is each
/// constant's name and value, each ended by a 0; or if the status is unknown, why it cannot be
/// read. In a conversation it is what the commands print.
struct Reply {
  Status status;
  std::uint32_t size;
};

/// Both return false if the other side has gone.
template <class Item>
bool send_all(int socket, std::span<Item> items) {
  for (auto bytes = std::as_bytes(items); !bytes.empty();) {
    const ssize_t sent = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) bytes = bytes.subspan(sent);
  }
  return true;
}

template <class Item>
bool receive_all(int socket, std::span<Item> items) {
  for (auto bytes = std::as_writable_bytes(items); !bytes.empty();) {
    const ssize_t received = ::recv(socket, bytes.data(), bytes.size(), 0);
    if (received == 0 || (received < 0 && errno != EINTR)) return false;
    if (received > 0) bytes = bytes.subspan(received);
  }
  return true;
}

}  // namespace aprkit::detail::smt
