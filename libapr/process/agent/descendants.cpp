#include "process/agent/descendants.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <map>
#include <sstream>
#include <string>

#include "support/descriptor.hpp"

namespace aprkit::detail::agent {
namespace {

using ByParent = std::multimap<pid_t, Descendant>;

void read_process(pid_t id, ByParent& processes) {
  const std::string path = "/proc/" + std::to_string(id) + "/stat";
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> buffer{};
  if (!file || ::read(file.get(), buffer.data(), buffer.size() - 1) <= 0) return;

  // After the name in parentheses come the state, the parent, 19 more fields, and resident pages.
  const std::string line = buffer.data();
  std::istringstream fields(line.substr(line.rfind(')') + 1));
  std::string skipped;
  pid_t parent = 0;
  std::uint64_t pages = 0;
  fields >> skipped >> parent;
  for (int i = 0; i < 19; ++i) fields >> skipped;
  fields >> pages;
  processes.emplace(parent, Descendant{id, pages * static_cast<std::uint64_t>(::getpagesize())});
}

}  // namespace

std::vector<Descendant> descendants() {
  ByParent processes;
  if (DIR* folder = ::opendir("/proc")) {
    while (const dirent* entry = ::readdir(folder)) {
      const auto id = static_cast<pid_t>(std::strtol(&entry->d_name[0], nullptr, 10));
      if (id > 0) read_process(id, processes);
    }
    ::closedir(folder);
  }
  std::vector<Descendant> found{{::getpid(), 0}};
  for (std::size_t i = 0; i < found.size(); ++i) {
    const auto [first, last] = processes.equal_range(found[i].id);
    for (auto child = first; child != last; ++child) found.push_back(child->second);
    processes.erase(first, last);
  }
  found.erase(found.begin());
  return found;
}

void end_descendants() {
  while (true) {
    const pid_t reaped = ::waitpid(-1, nullptr, WNOHANG);
    if (reaped < 0) return;
    if (reaped > 0) continue;
    if (::getpid() == 1) {
      // The first process of its own PID namespace: this reaches the sandbox, and only it, at once.
      ::kill(-1, SIGKILL);
    } else {
      for (const Descendant& process : descendants()) ::kill(process.id, SIGKILL);
    }
    ::waitpid(-1, nullptr, 0);
  }
}

}  // namespace aprkit::detail::agent
