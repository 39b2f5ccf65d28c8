#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <aprkit/terms.hpp>

namespace aprkit::templates {

/// Distinct terms, the likeliest first.
struct TermList {
  struct Entry {
    Term term;
    float weight;
    /// For a simple condition, its place among the vocabulary's comparisons, twice; for two that
    /// are joined, their places. For arithmetic, the two halves of its form's hash.
    std::array<std::uint32_t, 2> parts;
  };

  std::vector<Entry> entries;
  /// The weight of the entries before each position, and before the end.
  std::vector<float> before{0};

  /// Sorts, and with `total`, scales the weights so that they add up to that.
  void close(double total = 0);
};

}  // namespace aprkit::templates
