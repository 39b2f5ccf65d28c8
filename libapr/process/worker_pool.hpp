#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "process/scratch.hpp"
#include "process/worker.hpp"

namespace aprkit::detail {

struct PoolPlan {
  std::size_t size = 1;
  bool use_namespaces = true;
  /// As in `SandboxPlan`.
  fs::path mount_point;
  std::vector<fs::path> visible = {};
  /// Builds may write their own path into files, which without namespaces must be changed
  /// when they move between workers.
  bool builds_know_their_path = false;
  /// As in `SandboxPlan`.
  std::vector<fs::path> outside = {};
};

std::size_t usable_processors();

/// A run's workers and the scratch folder that they live in.
class WorkerPool {
public:
  /// Falls back from namespaces, with a warning, where they cannot be had.
  WorkerPool(const PoolPlan& plan, RunControl& run_control);

  [[nodiscard]] std::size_t size() const { return workers_.size(); }
  /// The worker for things that are done once.
  [[nodiscard]] Worker& lead() const { return *workers_.front(); }
  [[nodiscard]] Worker& at(std::size_t index) const { return *workers_[index]; }
  /// An empty one, in a folder of its own.
  [[nodiscard]] Snapshot new_snapshot() const;

  /// Calls `task` for each index below `count`, in parallel, each time with an idle worker.
  void for_each(std::size_t count, const std::function<void(Worker&, std::size_t)>& task) const;

  /// Gives the lead to `aside`, on a thread of its own, while `work` has the other workers. With
  /// one worker they run in turn. If both throw, `work`'s exception is the one that is passed on.
  void alongside(const std::function<void()>& work, const std::function<void()>& aside) const;

private:
  mutable std::atomic<bool> lead_is_lent_ = false;
  mutable std::atomic<unsigned> snapshots_ = 0;
  Scratch scratch_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace aprkit::detail
