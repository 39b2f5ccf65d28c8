#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "process/worker.hpp"

namespace aprkit::detail {

/// The lines `first` to `last`, counted from 1.
struct LineRange {
  std::size_t first;
  std::size_t last;

  friend bool operator==(LineRange, LineRange) = default;
};

/// The new side of each hunk of a diff without context. A deletion counts for the lines around it.
std::vector<LineRange> changed_lines_in(std::string_view diff);

/// What has changed in the user's files since a git revision. git runs in the sandbox, since a
/// repository's settings can make it start other programs.
class History {
public:
  /// Throws `Error` unless `root` lies in a repository that has the revision.
  History(Worker& worker, fs::path root, const std::string& revision);

  /// `path` is relative to the root. All of a file that is new has changed.
  [[nodiscard]] std::vector<LineRange> changed_lines(const Snapshot& unpatched,
                                                     const std::string& path) const;

private:
  [[nodiscard]] RunResult git(std::vector<std::string> arguments, bool with_errors = false) const;

  Worker& worker_;
  fs::path root_;
  std::string commit_;
};

}  // namespace aprkit::detail
