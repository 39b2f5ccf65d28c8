#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <utility>
#include <vector>

#include <llvm/Support/thread.h>

namespace aprkit::detail {

void parallel_for(std::size_t threads, std::size_t count,
                  const std::function<void(std::size_t, std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  std::atomic_flag failed;
  std::exception_ptr failure;
  const auto work = [&](std::size_t thread) {
    try {
      for (std::size_t index = next++; index < count && !failed.test(); index = next++) {
        task(thread, index);
      }
    } catch (...) {
      if (!failed.test_and_set()) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> others;
    for (std::size_t thread = 1; thread < std::min(threads, count); ++thread) {
      others.emplace_back(work, thread);
    }
    work(0);
  }
  if (failure) std::rethrow_exception(failure);
}

void run_on_large_stack(const std::function<void()>& work) {
  constexpr unsigned stack_bytes = 512U << 20U;
  std::exception_ptr thrown;
  llvm::thread(std::optional(stack_bytes), [&] {
    try {
      work();
    } catch (...) {
      thrown = std::current_exception();
    }
  }).join();
  if (thrown) std::rethrow_exception(thrown);
}

}  // namespace aprkit::detail
