#pragma once

#include <functional>
#include <span>

#include "commands/batch/task.hpp"

namespace aprkit::detail {

/// Enters the tasks, and runs those without a result. One that is lost gets two more attempts.
/// `on_result` hears of each result once, on this thread, and returns false to end the others.
void run_tasks(std::span<Task> tasks, const TaskFolder& folder, const TaskRun& run,
               const std::function<bool(const Task&, const llvm::json::Object&)>& on_result);

/// The report of a task that `run_tasks` left without a result.
llvm::json::Object report_of_lost_task(const TaskRun& run);

/// Each makes one attempt at the tasks. It calls `goes_on` now and then, and ends them if that
/// returns false.
void attempt_locally(std::span<const Task* const> tasks, const TaskFolder& folder,
                     const TaskRun& run, const std::function<bool()>& goes_on);
void attempt_on_slurm(std::span<const Task* const> tasks, const TaskFolder& folder,
                      const TaskRun& run, const std::function<bool()>& goes_on);

}  // namespace aprkit::detail
