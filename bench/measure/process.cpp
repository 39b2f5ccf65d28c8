#include "process.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cmath>
#include <csignal>
#include <system_error>

namespace bench {
namespace {

constexpr rlim_t memory_cap = 1UL << 30U;
constexpr rlim_t file_cap = 32UL << 20U;
/// Between SIGTERM and SIGKILL, so that aprkit can remove its scratch files.
constexpr double grace_seconds = 3;

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

cpu_set_t allowed_cores() {
  cpu_set_t cores{};
  sched_getaffinity(0, sizeof cores, &cores);
  return cores;
}

/// Takes the last core, since the first tends to serve interrupts.
bool pin_to_one_core() {
  const cpu_set_t allowed = allowed_cores();
  int core = CPU_SETSIZE - 1;
  while (core > 0 && !CPU_ISSET(core, &allowed)) --core;
  cpu_set_t one{};
  CPU_SET(core, &one);
  return sched_setaffinity(0, sizeof one, &one) == 0;
}

bool redirect(int stream, const fs::path& file, int flags) {
  const int opened = open(file.c_str(), flags | O_CLOEXEC, 0600);
  return opened >= 0 && dup2(opened, stream) == stream;
}

bool cap(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_max);
  return setrlimit(resource, &limit) == 0;
}

/// Returns only on failure, with errno set.
void become(const Command& command) {
  std::vector<std::string> words = command.words;
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();
  sigset_t none;
  sigemptyset(&none);
  constexpr int anew = O_WRONLY | O_CREAT | O_TRUNC;
  const bool is_ready =
      setpgid(0, 0) == 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
      sigprocmask(SIG_SETMASK, &none, nullptr) == 0 &&
      redirect(STDIN_FILENO, command.input, O_RDONLY) &&
      redirect(STDOUT_FILENO, command.output, anew) &&
      redirect(STDERR_FILENO, command.errors, anew) && chdir(command.folder.c_str()) == 0 &&
      cap(RLIMIT_CORE, 0) && (!command.pinned || pin_to_one_core()) &&
      (!command.capped || (cap(RLIMIT_AS, memory_cap) && cap(RLIMIT_FSIZE, file_cap)));
  if (is_ready) execvp(arguments.front(), arguments.data());
}

pid_t start(const Command& command) {
  // A successful exec closes the pipe unwritten; a failure sends its errno.
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  const pid_t child = fork();
  if (child == 0) {
    become(command);
    const int reason = errno;
    _exit(write(ends[1], &reason, sizeof reason) < 0 ? 126 : 127);
  }
  int reason = errno;
  close(ends[1]);
  const bool has_started = child > 0 && read(ends[0], &reason, sizeof reason) == 0;
  close(ends[0]);
  if (has_started) return child;
  if (child > 0) waitpid(child, nullptr, 0);
  throw std::system_error(reason, std::generic_category(), "cannot start " + command.words.front());
}

/// Gives SIGCHLD once the child has ended, 0 at the deadline, or the signal that interrupted.
/// The child is not reaped, so its group's id cannot yet pass to another process.
int await(pid_t child, double deadline, const sigset_t& signals) {
  while (true) {
    siginfo_t state{};
    waitid(P_PID, child, &state, WEXITED | WNOHANG | WNOWAIT);
    if (state.si_pid == child) return SIGCHLD;
    const double left = deadline - now();
    if (left <= 0) return 0;
    const timespec pause{static_cast<time_t>(left), static_cast<long>(std::fmod(left, 1) * 1e9)};
    const int received = sigtimedwait(&signals, nullptr, &pause);
    if (received == SIGINT || received == SIGTERM) return received;
  }
}

}  // namespace

Ending run(const Command& command) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : {SIGCHLD, SIGINT, SIGTERM}) sigaddset(&signals, number);
  sigprocmask(SIG_BLOCK, &signals, nullptr);

  const double began = now();
  const pid_t child = start(command);
  int cause = await(child, began + command.time_limit, signals);
  Ending ending{.status = {}, .seconds = now() - began};
  if (cause != SIGCHLD) {
    kill(-child, SIGTERM);
    const int later = await(child, now() + grace_seconds, signals);
    if (later == SIGINT || later == SIGTERM) cause = later;
    kill(child, SIGKILL);
  }
  kill(-child, SIGKILL);
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  if (cause == SIGINT || cause == SIGTERM) throw Interrupted{cause};
  if (cause == SIGCHLD && WIFEXITED(status)) ending.status = WEXITSTATUS(status);
  ending.peak_mib = static_cast<double>(usage.ru_maxrss) / 1024;
  return ending;
}

int usable_cores() {
  const cpu_set_t cores = allowed_cores();
  return CPU_COUNT(&cores);
}

}  // namespace bench
