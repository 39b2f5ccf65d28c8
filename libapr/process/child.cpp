#include "process/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <thread>

#include <fmt/format.h>

#include "process/memory_file.hpp"

namespace aprkit::detail {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1, nullptr);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

int first_unused(const std::map<int, int>& descriptors) {
  return std::max(descriptors.empty() ? 0 : descriptors.rbegin()->first, STDERR_FILENO) + 1;
}

pid_t spawn(ChildPlan& plan) {
  // Copies above the child's numbers cannot be overwritten while those are being assigned.
  const int end = first_unused(plan.descriptors);
  std::map<int, Descriptor> copies;
  for (const auto& [number, own] : plan.descriptors)
    copies.emplace(number, checked(::fcntl(own, F_DUPFD_CLOEXEC, end), "fcntl"));

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (int number = 0; number < end; ++number) {
    if (copies.contains(number)) {
      ::posix_spawn_file_actions_adddup2(&actions, copies.at(number).get(), number);
    } else if (number <= STDERR_FILENO) {
      ::posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0);
    } else {
      ::posix_spawn_file_actions_addclose(&actions, number);
    }
  }
  ::posix_spawn_file_actions_addclosefrom_np(&actions, end);
  if (!plan.folder.empty()) ::posix_spawn_file_actions_addchdir_np(&actions, plan.folder.c_str());

  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  sigset_t signals;
  ::sigemptyset(&signals);
  ::posix_spawnattr_setsigmask(&attributes, &signals);
  ::sigfillset(&signals);
  ::posix_spawnattr_setsigdefault(&attributes, &signals);
  ::posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  pid_t process = 0;
  const int error =
      ::posix_spawnp(&process, plan.arguments.front().c_str(), &actions, &attributes,
                     pointers_to(plan.arguments).data(),
                     plan.environment ? pointers_to(*plan.environment).data() : environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category());
  return process;
}

}  // namespace

// PR_SET_PDEATHSIG would not do: it fires when the thread that started the child ends.
Child::Child(ChildPlan plan) : last_signal_(plan.last_signal) {
  Descriptor watched;
  if (last_signal_ != 0) {
    std::array<int, 2> ends{};
    checked(::pipe2(ends.data(), O_CLOEXEC), "pipe");
    watched = Descriptor(ends[0]);
    lifeline_ = Descriptor(ends[1]);
    plan.descriptors.emplace(first_unused(plan.descriptors), watched.get());
  }
  process_ = spawn(plan);
  if (!watched) return;
  ::fcntl(watched.get(), F_SETOWN, process_);
  ::fcntl(watched.get(), F_SETSIG, last_signal_);
  ::fcntl(watched.get(), F_SETFL, O_ASYNC);
}

Child::Child(Child&& other) noexcept
    : process_(std::exchange(other.process_, 0)),
      last_signal_(other.last_signal_),
      lifeline_(std::move(other.lifeline_)) {}

Child::~Child() {
  if (last_signal_ != 0) send(last_signal_);
  while (process_ > 0 && ::waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void Child::send(int signal) const {
  if (process_ > 0) ::kill(process_, signal);
}

std::optional<int> Child::poll() {
  int status = 0;
  if (process_ <= 0 || ::waitpid(process_, &status, WNOHANG) == 0) return std::nullopt;
  process_ = 0;
  return status;
}

ChildEnd run_child(const std::vector<std::string>& arguments, const fs::path& folder, Seconds limit,
                   const std::stop_token& stop) {
  constexpr Seconds grace(10);
  const MemoryFile output;
  const MemoryFile errors;
  std::optional<Child> child;
  try {
    child.emplace(ChildPlan{
        .arguments = arguments,
        .folder = folder,
        .descriptors = {{STDOUT_FILENO, output.descriptor()}, {STDERR_FILENO, errors.descriptor()}},
        .last_signal = SIGTERM});
  } catch (const std::system_error& error) {
    return {.status = 127,
            .errors = fmt::format("cannot start {} in {}: {}.", arguments.front(), folder.string(),
                                  error.code().message())};
  }
  const Clock::time_point start = Clock::now();
  std::optional<Seconds> told_to_end;
  while (true) {
    if (const std::optional<int> status = child->poll()) {
      return {WIFEXITED(*status) ? std::optional(WEXITSTATUS(*status)) : std::nullopt,
              told_to_end && *told_to_end > limit, output.read(), errors.read()};
    }
    const Seconds elapsed = Clock::now() - start;
    if (!told_to_end && (stop.stop_requested() || elapsed > limit)) {
      told_to_end = elapsed;
      child->send(SIGTERM);
    }
    if (told_to_end && elapsed > *told_to_end + grace) child->send(SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

}  // namespace aprkit::detail
