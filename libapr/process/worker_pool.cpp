#include "process/worker_pool.hpp"

#include <sched.h>

#include <future>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/parallel.hpp"

namespace aprkit::detail {

std::size_t usable_processors() {
  cpu_set_t set;
  if (::sched_getaffinity(0, sizeof set, &set) != 0) return 1;
  return static_cast<std::size_t>(CPU_COUNT(&set));
}

WorkerPool::WorkerPool(const PoolPlan& plan, RunControl& run_control) {
  if (relative_within(scratch_.path(), plan.mount_point)) {
    throw Error(
        fmt::format("the scratch folder {} would lie inside the project.\n"
                    "Point TMPDIR at a folder outside it.",
                    scratch_.path().string()));
  }
  // All are of one length, as `Relocation` needs.
  const auto folder_of = [&](std::size_t number) {
    return scratch_.path() / fmt::format("worker-{:04}", number);
  };
  const auto add_worker = [&](Isolation isolation) {
    SandboxPlan own{isolation, folder_of(size()), plan.mount_point, plan.visible, plan.outside};
    if (isolation == Isolation::fallback && plan.builds_know_their_path)
      own.lead_folder = folder_of(0);
    workers_.push_back(std::make_unique<Worker>(std::move(own), run_control));
  };

  std::string why_not = "namespaces are turned off";
  try {
    if (plan.use_namespaces) add_worker(Isolation::namespaces);
  } catch (const Error& error) {
    why_not = error.what();
  }
  if (workers_.empty()) {
    try {
      add_worker(Isolation::fallback);
    } catch (const Error& error) {
      throw Error(fmt::format("{}.\nRun `aprkit doctor` to check the installation.", error.what()));
    }
    run_control.log(LogLevel::warning,
                    fmt::format("{}, so {}", why_not,
                                lead().confines_writes()
                                    ? "candidates are confined by Landlock alone"
                                    : "candidates can write to your files and use the network: the "
                                      "kernel has no Landlock either"));
  }
  while (size() < plan.size) add_worker(lead().isolation());
}

Snapshot WorkerPool::new_snapshot() const {
  const fs::path folder = scratch_.path() / fmt::format("snapshot-{}", snapshots_++);
  fs::create_directory(folder);
  return {folder};
}

void WorkerPool::for_each(std::size_t count,
                          const std::function<void(Worker&, std::size_t)>& task) const {
  const std::size_t first = lead_is_lent_ ? 1 : 0;
  parallel_for(size() - first, count, [&](std::size_t thread, std::size_t index) {
    task(*workers_[first + thread], index);
  });
}

void WorkerPool::alongside(const std::function<void()>& work,
                           const std::function<void()>& aside) const {
  lead_is_lent_ = size() > 1;
  std::future<void> other =
      std::async(lead_is_lent_ ? std::launch::async : std::launch::deferred, [&] {
        aside();
        lead_is_lent_ = false;
      });
  work();
  other.get();
}

}  // namespace aprkit::detail
