#pragma once

// One `aprkit repair` in a process of its own. Its order and its result are files, so it can run on
// any machine that sees their folder.

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include <llvm/Support/JSON.h>

#include <aprkit/batch.hpp>

#include "support/files.hpp"
#include "support/log.hpp"

namespace aprkit::detail {

using Words = std::vector<std::string>;

/// What all the tasks of one batch, or the shards of one search, have in common.
struct TaskRun {
  const Request& request;
  const TaskOptions& options;
  Log& log;
};

struct Task {
  std::string name;
  /// Absolute. The repair runs there.
  std::filesystem::path folder;
  Words arguments;
  /// Files and folders whose change makes a stored result stale.
  std::vector<std::filesystem::path> inputs = {};
  /// Its own; if it runs far beyond that, it is ended.
  Seconds budget = {};
  /// A second attempt goes on from where the first was lost.
  bool is_resumable = false;
  /// Set if it cannot even be started.
  std::string problem = {};
  /// Names its files; `TaskFolder::enter` sets it.
  std::string key = {};
};

/// The report of a repair that has none of its own.
llvm::json::Object error_report(std::string_view status, std::string_view message);

std::string status_of(const llvm::json::Object& report);

/// The patches of a report.
std::vector<const llvm::json::Object*> patches_in(const llvm::json::Object& report);
/// Byte for byte.
std::string diff_in(const llvm::json::Object& patch);

class TaskFolder {
public:
  /// Takes the folder of `--out`, or else a temporary one. Throws `Error` if it holds other files,
  /// is in use, or holds an unfinished run that is not to be resumed.
  explicit TaskFolder(const TaskRun& run);
  TaskFolder(const TaskFolder&) = delete;
  TaskFolder& operator=(const TaskFolder&) = delete;
  ~TaskFolder();

  /// Where the tasks' files are.
  [[nodiscard]] std::filesystem::path path() const { return root_ / "tasks"; }

  /// Writes its order. A result from an earlier run stays, unless it is stale or an error.
  void enter(Task& task) const;
  [[nodiscard]] std::optional<llvm::json::Object> result_of(const Task& task) const;

private:
  void open(bool resumes);
  [[nodiscard]] std::string key_for(const Task& task) const;

  std::filesystem::path root_;
  bool is_temporary_;
  /// What this run writes is no input of any task.
  std::vector<std::filesystem::path> outputs_;
  int lock_ = -1;
};

/// The installed command, which carries out the tasks.
fs::path aprkit_program();

}  // namespace aprkit::detail
