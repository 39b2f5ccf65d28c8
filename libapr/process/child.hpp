#pragma once

#include <sys/types.h>

#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "support/descriptor.hpp"
#include "support/files.hpp"
#include "support/run_control.hpp"

namespace aprkit::detail {

struct ChildPlan {
  /// The program is looked for on `PATH`.
  std::vector<std::string> arguments;
  /// Unset for the library's own.
  std::optional<std::vector<std::string>> environment = {};
  /// Empty for the working folder.
  fs::path folder = {};
  /// For each number in the child, the descriptor here. A standard stream that is left out is
  /// `/dev/null`, and all else is closed.
  std::map<int, int> descriptors = {};
  /// What it gets when this process dies, however that happens, and when its `Child` is destroyed.
  /// 0 is for a program that notices by itself, because its socket closes.
  int last_signal = 0;
};

/// A process outside the sandbox, which is the only way in which the library starts one. It has a
/// session of its own, out of reach of the terminal's Ctrl-C, and the default handling of signals.
class Child {
public:
  /// Throws `std::system_error` if it cannot start.
  explicit Child(ChildPlan plan);
  Child(Child&& other) noexcept;
  Child& operator=(Child&&) = delete;
  /// Sends the last signal, and waits for the end.
  ~Child();

  void send(int signal) const;
  /// The status from `waitpid` if it has just ended. It does not wait.
  std::optional<int> poll();

private:
  pid_t process_ = 0;
  int last_signal_;
  /// The writing end of a pipe. The kernel signals the child when it is closed.
  Descriptor lifeline_;
};

struct ChildEnd {
  /// Empty if a signal ended it.
  std::optional<int> status;
  bool timed_out = false;
  std::string output = {};
  std::string errors = {};
};

/// Runs a trusted program in `folder`, with no input. At the limit or on a stop, it is told to end,
/// and killed if it does not. If it cannot start, the status is 127 and `errors` says why.
ChildEnd run_child(const std::vector<std::string>& arguments, const fs::path& folder, Seconds limit,
                   const std::stop_token& stop = {});

}  // namespace aprkit::detail
