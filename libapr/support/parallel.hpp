#pragma once

#include <cstddef>
#include <functional>

namespace aprkit::detail {

/// Calls `task(thread, index)` for each index below `count`, in rising order, on up to `threads`
/// threads numbered from 0. The caller is thread 0. After an exception no further task starts,
/// and it is thrown again here.
void parallel_for(std::size_t threads, std::size_t count,
                  const std::function<void(std::size_t, std::size_t)>& task);

/// Calls `work` on a thread with a stack of 512 MiB, and passes its exception on. Clang recurses
/// once for each link of an `else if` chain, and the symbolic engine once for each write to an
/// array.
void run_on_large_stack(const std::function<void()>& work);

}  // namespace aprkit::detail
