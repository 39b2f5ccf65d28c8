#include "child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

#include <fmt/core.h>

namespace aprkit::driver {
namespace {

/// A file in memory, which never makes its writer wait as a pipe would.
class Capture {
public:
  Capture() = default;
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;
  ~Capture() { ::close(descriptor_); }

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] std::string text() const {
    std::string all;
    std::array<char, 4096> block{};
    for (ssize_t size = 0;
         (size = ::pread(descriptor_, block.data(), block.size(), std::ssize(all))) > 0;)
      all.append(block.data(), static_cast<std::size_t>(size));
    return all;
  }

private:
  int descriptor_ = ::memfd_create("output", MFD_CLOEXEC);
};

/// Returns an error number.
int spawn(pid_t& process, Words words, const std::filesystem::path& folder, int output,
          int errors) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  ::posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  ::posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  sigset_t none;
  ::sigemptyset(&none);
  ::posix_spawnattr_setsigmask(&attributes, &none);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
  const int error =
      ::posix_spawnp(&process, arguments.front(), &actions, &attributes, arguments.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

ChildEnd run_child(const Words& words, const std::filesystem::path& folder, Seconds limit,
                   const std::stop_token& stop) {
  using Clock = std::chrono::steady_clock;
  constexpr Seconds grace(10);
  const Capture output;
  const Capture errors;
  pid_t process = 0;
  if (const int error = spawn(process, words, folder, output.descriptor(), errors.descriptor())) {
    return {.status = 127,
            .errors = fmt::format("cannot start {} in {}: {}.", words.front(), folder.string(),
                                  std::generic_category().message(error))};
  }
  const Clock::time_point start = Clock::now();
  std::optional<Seconds> told_to_end;
  int status = 0;
  while (::waitpid(process, &status, WNOHANG) == 0) {
    const Seconds elapsed = Clock::now() - start;
    if (!told_to_end && (stop.stop_requested() || elapsed > limit)) {
      told_to_end = elapsed;
      ::kill(process, SIGTERM);
    }
    if (told_to_end && elapsed > *told_to_end + grace) ::kill(process, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return {WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt,
          told_to_end && *told_to_end > limit, output.text(), errors.text()};
}

std::filesystem::path own_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

}  // namespace aprkit::driver
