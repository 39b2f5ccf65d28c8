#include "commands/batch/executors.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include <fmt/format.h>

#include "process/worker_pool.hpp"

namespace aprkit::detail {
namespace {

constexpr int most_attempts = 3;

}  // namespace

void run_tasks(std::span<Task> tasks, const TaskFolder& folder, const TaskRun& run,
               const std::function<bool(const Task&, const llvm::json::Object&)>& on_result) {
  std::vector<const Task*> open;
  for (Task& task : tasks) {
    folder.enter(task);
    open.push_back(&task);
  }
  bool wants_more = true;
  const auto goes_on = [&] {
    std::erase_if(open, [&](const Task* task) {
      const auto result = folder.result_of(*task);
      if (result) wants_more = on_result(*task, *result) && wants_more;
      return result.has_value();
    });
    return wants_more && !run.request.cancel.stop_requested();
  };
  const auto attempt = run.options.executor == Executor::slurm ? attempt_on_slurm : attempt_locally;
  for (int number = 1; goes_on() && !open.empty() && number <= most_attempts; ++number) {
    if (number > 1)
      run.log.write(LogLevel::info, fmt::format("Tasks lost: {}. Trying them again.", open.size()));
    attempt(std::vector(open), folder, run, goes_on);
  }
}

llvm::json::Object report_of_lost_task(const TaskRun& run) {
  if (run.request.cancel.stop_requested())
    return error_report("not-run", "the run was cancelled first.");
  return error_report(
      "error",
      fmt::format("its process was lost {} times, as when memory or a job's time runs out.",
                  most_attempts));
}

void attempt_locally(std::span<const Task* const> tasks, const TaskFolder& folder,
                     const TaskRun& run, const std::function<bool()>& goes_on) {
  const std::size_t processors = run.request.jobs != 0 ? run.request.jobs : usable_processors();
  const std::size_t count = std::min(processors, tasks.size());
  std::atomic<std::size_t> next = 0;
  const std::stop_source stop;
  const auto work = [&] {
    for (std::size_t i = next++; i < tasks.size() && !stop.stop_requested(); i = next++)
      run_task(folder.path(), tasks[i]->key, std::to_string(processors / count), stop.get_token());
  };
  std::vector<std::future<void>> lanes(count);
  for (std::future<void>& lane : lanes) lane = std::async(std::launch::async, work);
  // Each look costs a system call for each open task.
  const std::chrono::milliseconds pause(50 + (tasks.size() / 10));
  for (std::future<void>& lane : lanes) {
    while (lane.wait_for(pause) != std::future_status::ready) {
      if (!goes_on()) stop.request_stop();
    }
    lane.get();
  }
}

}  // namespace aprkit::detail
