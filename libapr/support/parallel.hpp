#pragma once

#include <cstddef>
#include <functional>

namespace aprkit::detail {

/// Calls `task(thread, index)` for each index below `count`, in rising order, on up to `threads`
/// threads numbered from 0. The caller is thread 0. After an exception no further task starts,
/// and it is thrown again here.
void parallel_for(std::size_t threads, std::size_t count,
                  const std::function<void(std::size_t, std::size_t)>& task);

}  // namespace aprkit::detail
