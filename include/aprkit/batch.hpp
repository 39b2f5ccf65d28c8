#pragma once

// Repairs that run as tasks, here or on a cluster. A task is one `aprkit repair` in a process of
// its own, so a crash costs only that task. Its order and its result are files in `Request::out`,
// or else in a temporary folder. With `Request::resume`, the results that are there are kept.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include <aprkit/export.hpp>
#include <aprkit/registry.hpp>
#include <aprkit/report.hpp>
#include <aprkit/request.hpp>

namespace aprkit {

enum class Executor : std::uint8_t { local, slurm };

struct TaskOptions {
  /// Slurm needs `Request::out`, in a place that its nodes see too.
  Executor executor = Executor::local;
  /// More arguments for `sbatch`.
  std::vector<std::string> sbatch = {};
  /// What each task loads beside the installed plugins. It does not see the caller's registry.
  std::vector<std::filesystem::path> plugins = {};
  /// Files that the caller will write. Their change does not make a stored result stale.
  std::vector<std::filesystem::path> outputs = {};
  /// The flags that each task gets. By default they say what `plugins` and the request say, as far
  /// as that differs from a new `Request`. An aprkit.toml where the task runs fills in the rest.
  std::optional<std::vector<std::string>> flags = {};
};

struct BatchReport {
  struct Subject {
    std::string name;
    /// "repaired", "no-patch", "error", or "not-run" after a cancellation.
    std::string status;
    /// The verdict on its best patch, or the first line of its error.
    std::string remark;
    /// Of its best patch.
    std::string diff;
  };

  std::vector<Subject> subjects;
  /// The whole report as JSON, and a table with a line for each subject.
  std::string json;
  std::string csv;
};

/// Repairs each subject with the whole budget. A subject is a folder with an aprkit.toml, a folder
/// with C files and `tests`, or C files that are held to the tests or specification of the request.
/// The request's input must be `LooseFiles`, whose `files` are not used.
APRKIT_API BatchReport repair_batch(const Registry& registry, const Request& request,
                                    std::span<const std::filesystem::path> subjects,
                                    const TaskOptions& options = {});

/// Splits one search into `count` tasks. Their patches are then built and assessed here, together,
/// so that the verdicts allow for rivals from other shards.
APRKIT_API RepairReport repair_in_shards(const Registry& registry, const Request& request,
                                         std::size_t count, const TaskOptions& options = {});

/// What `aprkit task` does for an executor: carries out the order `key` in `folder` with so many
/// workers. If the repair is stopped or killed, it leaves no result.
APRKIT_API void run_task(const std::filesystem::path& folder, const std::string& key,
                         const std::string& workers, const std::stop_token& stop);

}  // namespace aprkit
