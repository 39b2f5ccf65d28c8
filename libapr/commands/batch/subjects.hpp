#pragma once

#include <span>

#include "commands/batch/task.hpp"

namespace aprkit::detail {

/// One for each subject of a batch, in order. An unusable subject gets a `problem`.
std::vector<Task> tasks_for_subjects(std::span<const fs::path> given, const TaskRun& run);

/// One for each shard of a repair. It may write a file that they read into their folder.
std::vector<Task> tasks_for_shards(std::size_t count, const TaskRun& run, const TaskFolder& folder);

}  // namespace aprkit::detail
