#include "process/sandbox.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstring>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "process/launch.hpp"
#include "process/memory_file.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

template <class Packet>
bool receive(const Descriptor& socket, Packet& packet) {
  ssize_t size = 0;
  do {
    size = ::recv(socket.get(), &packet, sizeof packet, 0);
  } while (size < 0 && errno == EINTR);
  return size == sizeof packet;
}

std::string start_packet(const Command& command) {
  const agent::Start start{command.limits, static_cast<std::uint32_t>(command.arguments.size())};
  std::string packet(sizeof start, '\0');
  std::memcpy(packet.data(), &start, sizeof start);
  const auto add = [&](const std::string& text) {
    packet.append(text.substr(0, text.find('\0'))).push_back('\0');
  };
  add(command.directory.string());
  std::ranges::for_each(command.arguments, add);
  std::ranges::for_each(command.environment, add);
  if (packet.size() > agent::packet_bytes) {
    throw Error(fmt::format("the command line of {} is longer than {} KiB.\nShorten it.",
                            command.arguments.front(), agent::packet_bytes >> 10U));
  }
  return packet;
}

}  // namespace

ProcessEnd ProcessEnd::from_wait_status(int status) {
  if (WIFEXITED(status)) return {Kind::exited, WEXITSTATUS(status)};
  return {WTERMSIG(status) == SIGXFSZ ? Kind::over_limit : Kind::signalled, WTERMSIG(status)};
}

std::array<Descriptor, 2> packet_socket_pair() {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool wait_for_input(int descriptor, Seconds limit, const RunControl& run_control) {
  constexpr Seconds slice(0.05);
  const Clock::time_point start = Clock::now();
  while (true) {
    const Seconds left = std::clamp<Seconds>(limit - (Clock::now() - start), Seconds(0), slice);
    pollfd event{descriptor, POLLIN, 0};
    if (::poll(&event, 1, static_cast<int>(std::ceil(left.count() * 1000))) > 0) return true;
    run_control.check();
    if (left == Seconds(0)) return false;
  }
}

std::optional<Sandbox> Sandbox::open(const SandboxPlan& plan, int control_block,
                                     std::string& why_not) {
  const Launch launch = agent_launch(plan);
  auto [ours, theirs] = packet_socket_pair();
  const MemoryFile errors;
  std::optional<Child> started;
  try {
    started.emplace(ChildPlan{.arguments = launch.arguments,
                              .environment = launch.environment,
                              .descriptors = {{STDOUT_FILENO, errors.descriptor()},
                                              {STDERR_FILENO, errors.descriptor()},
                                              {agent::socket_descriptor, theirs.get()},
                                              {agent::control_descriptor, control_block}}});
  } catch (const std::system_error& error) {
    why_not = fmt::format("cannot run {}: {}", launch.arguments.front(), error.code().message());
    return std::nullopt;
  }
  theirs = Descriptor();
  Sandbox sandbox(std::move(*started), std::move(ours));
  agent::Ready ready;
  if (!receive(sandbox.socket_, ready)) {
    why_not = tail(errors.read(), 1, "");
    return std::nullopt;
  }
  sandbox.confines_writes_ = ready.writes_confined;
  return sandbox;
}

Sandbox::~Sandbox() {
  if (socket_) ::shutdown(socket_.get(), SHUT_RDWR);
}

std::string Sandbox::control_path(Isolation isolation) {
  return fmt::format("/proc/{}/fd/{}", isolation == Isolation::namespaces ? "1" : "self",
                     agent::control_descriptor);
}

void Sandbox::start(const Command& command, const std::vector<int>& descriptors) {
  stop();
  std::string packet = start_packet(command);
  iovec data{packet.data(), packet.size()};
  const std::size_t bytes = descriptors.size() * sizeof(int);
  alignas(cmsghdr) std::array<char, CMSG_SPACE(agent::most_descriptors * sizeof(int))> control{};
  cmsghdr header{};
  header.cmsg_len = CMSG_LEN(bytes);
  header.cmsg_level = SOL_SOCKET;
  header.cmsg_type = SCM_RIGHTS;
  std::memcpy(control.data(), &header, sizeof header);
  std::memcpy(&control[CMSG_LEN(0)], descriptors.data(), bytes);
  const msghdr message{nullptr, 0, &data, 1, control.data(), CMSG_SPACE(bytes), 0};
  // A failure means that the agent is gone, which waiting for it then shows.
  ::sendmsg(socket_.get(), &message, MSG_NOSIGNAL);
  busy_ = true;
}

ProcessEnd Sandbox::wait(Seconds limit, const RunControl& run_control) {
  try {
    if (!socket_ || wait_for_input(socket_.get(), limit, run_control)) return receive_end();
  } catch (const Interrupted&) {
    stop();
    throw;
  }
  stop();
  return {ProcessEnd::Kind::timed_out, 0};
}

ProcessEnd Sandbox::stop() {
  if (!busy_) return {};
  ::send(socket_.get(), "", 1, MSG_NOSIGNAL);
  return receive_end();
}

ProcessEnd Sandbox::receive_end() {
  busy_ = false;
  agent::Finished finished;
  if (!receive(socket_, finished)) {
    socket_ = Descriptor();
    return {ProcessEnd::Kind::signalled, SIGKILL};
  }
  if (finished.over_limit) return {ProcessEnd::Kind::over_limit, 0};
  return ProcessEnd::from_wait_status(finished.status);
}

}  // namespace aprkit::detail
