#include "process/server_client.hpp"

#include <sys/socket.h>

#include "runtime/server_protocol.h"

namespace aprkit::detail {
namespace {

std::string request_for(const std::vector<std::string>& arguments) {
  std::string request;
  for (const std::string& argument : arguments)
    request.append(argument.substr(0, argument.find('\0'))).push_back('\0');
  return request;
}

}  // namespace

bool ServerClient::accepts(const std::vector<std::string>& arguments) {
  return arguments.size() <= aprkit_most_arguments &&
         request_for(arguments).size() <= aprkit_request_bytes;
}

ServerClient::ServerClient(Sandbox& sandbox, const Command& program, std::vector<int> streams)
    : sandbox_(sandbox) {
  auto [ours, theirs] = packet_socket_pair();
  streams.push_back(theirs.get());
  sandbox.start(program, streams);
  channel_ = std::move(ours);
}

ProcessEnd ServerClient::run(const std::vector<std::string>& arguments, Seconds limit,
                             const RunControl& run_control) {
  const std::string request = request_for(arguments);
  ::send(channel_.get(), request.data(), request.size(), MSG_NOSIGNAL);
  try {
    if (!wait_for_input(channel_.get(), limit, run_control)) {
      shut_down();
      return {ProcessEnd::Kind::timed_out, 0};
    }
  } catch (const Interrupted&) {
    shut_down();
    throw;
  }
  aprkit_reply reply{};
  if (::recv(channel_.get(), &reply, sizeof reply, 0) != sizeof reply) return shut_down();
  if (reply.is_spent != 0) shut_down();
  return ProcessEnd::from_wait_status(reply.status);
}

ProcessEnd ServerClient::shut_down() {
  channel_ = Descriptor();
  return sandbox_.stop();
}

}  // namespace aprkit::detail
