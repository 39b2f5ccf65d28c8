#pragma once

#include "task.hpp"

namespace aprkit::driver {

/// One for each subject of `aprkit batch`, in order. An unusable subject gets a `problem`.
std::vector<Task> tasks_for_subjects(const Options& options);

/// One for each shard of a repair.
std::vector<Task> tasks_for_shards(const Options& options);

}  // namespace aprkit::driver
