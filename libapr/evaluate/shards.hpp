#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "process/worker_pool.hpp"

namespace aprkit::detail {

/// Works through `count` shards, each of which is a build and the tasks that run on it.
/// `build(worker, shard)` is called once for each, and returns the number of its tasks. Changing
/// builds is costly, so each worker starts on a shard of its own, and only then helps with others.
inline void for_each_in_shards(const WorkerPool& pool, std::size_t count,
                               const std::function<std::size_t(Worker&, std::size_t)>& build,
                               const std::function<void(Worker&, std::size_t, std::size_t)>& task) {
  struct Shard {
    std::mutex mutex;
    std::optional<std::size_t> size;
    std::atomic<std::size_t> next = 0;
  };
  std::vector<Shard> shards(count);
  pool.for_each(pool.size(), [&](Worker& worker, std::size_t first) {
    for (std::size_t turn = 0; turn < count; ++turn) {
      const std::size_t index = (first + turn) % count;
      Shard& shard = shards[index];
      std::unique_lock lock(shard.mutex);
      const std::size_t size = shard.size ? *shard.size : shard.size.emplace(build(worker, index));
      lock.unlock();
      for (std::size_t i = shard.next++; i < size; i = shard.next++) task(worker, index, i);
    }
  });
}

}  // namespace aprkit::detail
