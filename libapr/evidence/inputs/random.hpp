#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

namespace aprkit::detail {

/// Choices that are the same on every platform for one seed.
class Random {
public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t bound) { return engine_() % bound; }
  std::int64_t between(std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(below(static_cast<std::size_t>(most - least) + 1));
  }
  bool happens(double probability) { return static_cast<double>(below(1000)) < 1000 * probability; }
  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(items.size())];
  }

private:
  std::mt19937_64 engine_;
};

}  // namespace aprkit::detail
