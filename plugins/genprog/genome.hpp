#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

namespace aprkit::genprog {

/// The number of a mutation in its `Space`.
using Gene = std::size_t;
/// A variant of the program: mutations that do not conflict.
using Genome = std::vector<Gene>;

/// Gives the same numbers under every standard library, which its distributions do not.
class Random {
public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t bound) { return engine_() % bound; }
  /// In [0, 1).
  double fraction() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }

private:
  std::mt19937_64 engine_;
};

}  // namespace aprkit::genprog
