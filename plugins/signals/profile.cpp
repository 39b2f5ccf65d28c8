#include "profile.hpp"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

namespace aprkit::signals {

Counters Profile::totals() const {
  Counters sum{};
  for (const auto& [name, function] : functions) {
    for (std::size_t i = 0; i < sum.size(); ++i) {
      const std::uint64_t own = function.counters.at(i);
      sum.at(i) = i == depth ? std::max(sum.at(i), own) : sum.at(i) + own;
    }
  }
  return sum;
}

bool is_allocator(std::string_view function) {
  constexpr std::array names{"malloc", "calloc", "realloc", "aligned_alloc", "strdup", "strndup"};
  return std::ranges::count(names, function) > 0;
}

std::string key_of(std::string_view text) { return llvm::utohexstr(llvm::xxh3_64bits(text)); }

}  // namespace aprkit::signals
