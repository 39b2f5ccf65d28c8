#include "process/sandbox.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstring>

#include <fmt/core.h>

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

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1, nullptr);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// Starts the agent in a session of its own, out of reach of the terminal's Ctrl-C, with default
/// signal handling and none of the host program's other descriptors.
int spawn(Launch launch, int socket, int control_block, int errors, pid_t& process) {
  // Copies above the fixed numbers cannot be overwritten while those are being assigned.
  const auto lifted = [](int number) {
    return Descriptor(
        checked(::fcntl(number, F_DUPFD_CLOEXEC, agent::control_descriptor + 1), "fcntl"));
  };
  const std::array<Descriptor, 3> copies{lifted(errors), lifted(socket), lifted(control_block)};
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  ::posix_spawn_file_actions_adddup2(&actions, copies[0].get(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, copies[0].get(), STDERR_FILENO);
  for (int number = STDERR_FILENO + 1; number < agent::control_descriptor; ++number) {
    ::posix_spawn_file_actions_addclose(&actions, number);
  }
  ::posix_spawn_file_actions_adddup2(&actions, copies[1].get(), agent::socket_descriptor);
  ::posix_spawn_file_actions_adddup2(&actions, copies[2].get(), agent::control_descriptor);
  ::posix_spawn_file_actions_addclosefrom_np(&actions, agent::control_descriptor + 1);

  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  sigset_t signals;
  ::sigemptyset(&signals);
  ::posix_spawnattr_setsigmask(&attributes, &signals);
  ::sigfillset(&signals);
  ::posix_spawnattr_setsigdefault(&attributes, &signals);
  ::posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  const int error =
      ::posix_spawnp(&process, launch.arguments.front().c_str(), &actions, &attributes,
                     pointers_to(launch.arguments).data(), pointers_to(launch.environment).data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  return error;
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
  pid_t process = 0;
  if (const int error = spawn(launch, theirs.get(), control_block, errors.descriptor(), process)) {
    why_not = fmt::format("cannot run {}: {}", launch.arguments.front(),
                          std::generic_category().message(error));
    return std::nullopt;
  }
  theirs = Descriptor();
  Sandbox sandbox(process, std::move(ours));
  agent::Ready ready;
  if (!receive(sandbox.socket_, ready)) {
    why_not = tail(errors.read(), 1, "");
    return std::nullopt;
  }
  sandbox.confines_writes_ = ready.writes_confined;
  return sandbox;
}

Sandbox::Sandbox(Sandbox&& other) noexcept
    : process_(std::exchange(other.process_, 0)),
      socket_(std::move(other.socket_)),
      confines_writes_(other.confines_writes_),
      busy_(other.busy_) {}

Sandbox::~Sandbox() {
  if (socket_) ::shutdown(socket_.get(), SHUT_RDWR);
  while (process_ > 0 && ::waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
  }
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
