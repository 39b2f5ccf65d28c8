// Lives in a sandbox for as long as a worker does, so that the sandbox is built only once. It
// starts commands one at a time, holds them to their limits, and leaves nothing of them behind.
// When aprkit's end of the socket closes, for whatever reason, it ends everything and exits.
//
//     aprkit-agent [FOLDER [network]]
//
// With FOLDER it first confines writes to that by Landlock, and forbids TCP unless `network`
// follows. Each command preloads the library that APRKIT_PRELOAD names, if that is set.

#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "process/agent/descendants.hpp"
#include "process/agent/landlock.hpp"
#include "process/agent/protocol.hpp"
#include "runtime/server_protocol.h"
#include "support/descriptor.hpp"

namespace aprkit::detail::agent {
namespace {

struct Job {
  Start start;
  std::vector<char*> strings;
  std::vector<Descriptor> descriptors;
};

/// Empty when aprkit has gone. The job's strings point into `packet`.
std::optional<Job> receive_job(std::vector<char>& packet) {
  while (true) {
    iovec data{packet.data(), packet.size()};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(most_descriptors * sizeof(int))> control{};
    msghdr message{nullptr, 0, &data, 1, control.data(), control.size(), 0};
    const ssize_t received = ::recvmsg(socket_descriptor, &message, MSG_CMSG_CLOEXEC);
    if (received <= 0) return std::nullopt;
    const auto size = static_cast<std::size_t>(received);
    const cmsghdr* header = CMSG_FIRSTHDR(&message);
    if (size < sizeof(Start) || header == nullptr) continue;

    Job job;
    std::memcpy(&job.start, packet.data(), sizeof(Start));
    for (std::size_t at = sizeof(Start); at < size; at += std::strlen(&packet[at]) + 1) {
      job.strings.push_back(&packet[at]);
    }
    std::vector<int> numbers((header->cmsg_len - CMSG_LEN(0)) / sizeof(int));
    std::memcpy(numbers.data(), CMSG_DATA(header), numbers.size() * sizeof(int));
    for (const int number : numbers) job.descriptors.emplace_back(number);
    return job;
  }
}

void apply_limits(const Limits& limits) {
  const auto limit = [](auto resource, rlim_t most) {
    const rlimit value{most, most};
    ::setrlimit(resource, &value);
  };
  limit(RLIMIT_CORE, 0);
  if (limits.file_bytes != 0) limit(RLIMIT_FSIZE, limits.file_bytes);
  if (limits.address_space_bytes != 0) limit(RLIMIT_AS, limits.address_space_bytes);
  if (limits.fixed_addresses) ::personality(ADDR_NO_RANDOMIZE);
}

[[noreturn]] void become(const Job& job) {
  ::setsid();
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  for (int i = 0; const Descriptor& descriptor : job.descriptors) {
    ::dup2(descriptor.get(), i <= STDERR_FILENO ? i : aprkit_channel);
    ++i;
  }

  const auto first_setting = job.strings.begin() + 1 + job.start.arguments;
  std::vector<char*> arguments(job.strings.begin() + 1, first_setting);
  arguments.push_back(nullptr);
  for (auto setting = first_setting; setting != job.strings.end(); ++setting) ::putenv(*setting);
  if (const char* own = std::getenv("APRKIT_PRELOAD")) {
    const char* others = std::getenv("LD_PRELOAD");
    ::setenv("LD_PRELOAD", (std::string(others != nullptr ? others : "") + " " + own).c_str(), 1);
    ::unsetenv("APRKIT_PRELOAD");
  }
  if (::chdir(job.strings.front()) != 0) {
    std::perror(job.strings.front());
  } else {
    // Last, since this process may already use more address space than the program gets.
    apply_limits(job.start.limits);
    ::execvp(arguments.front(), arguments.data());
    std::perror(arguments.front());
  }
  ::_exit(127);
}

bool is_over(const Limits& limits) {
  if (limits.memory_bytes == 0 && limits.processes == 0) return false;
  const std::vector<Descendant> all = descendants();
  std::uint64_t memory = 0;
  for (const Descendant& process : all) memory += process.resident_bytes;
  return (limits.memory_bytes != 0 && memory > limits.memory_bytes) ||
         (limits.processes != 0 && all.size() > limits.processes);
}

/// Waits until the child ends, passes a limit, or aprkit speaks or goes away.
Finished supervise(pid_t child, const Limits& limits, const Descriptor& child_signals) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds interval(40);
  auto next_check = Clock::now() + interval;
  while (true) {
    std::array<pollfd, 2> events{
        {{socket_descriptor, POLLIN, 0}, {child_signals.get(), POLLIN, 0}}};
    ::poll(events.data(), events.size(), interval.count());
    signalfd_siginfo signal{};
    [[maybe_unused]] const ssize_t ignored = ::read(child_signals.get(), &signal, sizeof signal);
    int status = 0;
    for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended == child) return {status, false};
    }
    if (events[0].revents != 0) return {SIGKILL, false};
    if (Clock::now() >= next_check) {
      if (is_over(limits)) return {SIGKILL, true};
      next_check = Clock::now() + interval;
    }
  }
}

void serve(const char* folder, bool has_network) {
  ::prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
  ::fcntl(socket_descriptor, F_SETFD, FD_CLOEXEC);
  // In a PID namespace programs find the control block through this process; else they inherit it,
  // and the preloaded library needs a way to it in case it gets closed.
  if (folder == nullptr) {
    ::fcntl(control_descriptor, F_SETFD, FD_CLOEXEC);
  } else {
    const std::string path =
        "/proc/" + std::to_string(::getpid()) + "/fd/" + std::to_string(control_descriptor);
    ::setenv("APRKIT_CONTROL", path.c_str(), 1);
  }
  sigset_t children;
  ::sigemptyset(&children);
  ::sigaddset(&children, SIGCHLD);
  ::sigprocmask(SIG_BLOCK, &children, nullptr);
  const Descriptor child_signals(::signalfd(-1, &children, SFD_CLOEXEC | SFD_NONBLOCK));

  const Ready ready{folder == nullptr || confine_to(folder, has_network)};
  ::send(socket_descriptor, &ready, sizeof ready, MSG_NOSIGNAL);
  std::vector<char> packet(packet_bytes);
  while (std::optional<Job> job = receive_job(packet)) {
    const pid_t child = ::fork();
    if (child == 0) become(*job);
    job->descriptors.clear();
    const Finished finished =
        child < 0 ? Finished{SIGKILL, true} : supervise(child, job->start.limits, child_signals);
    end_descendants();
    ::send(socket_descriptor, &finished, sizeof finished, MSG_NOSIGNAL);
  }
}

}  // namespace
}  // namespace aprkit::detail::agent

int main(int count, char** arguments) {
  aprkit::detail::agent::serve(count > 1 ? arguments[1] : nullptr, count > 2);
  return 0;
}
