#pragma once

#include <algorithm>
#include <cstdint>

#include "symbolic/smt/formula.hpp"

namespace aprkit::detail::smt {

/// What is known of a term under every model. It decides many comparisons without a solver, and
/// tells which cells of an array an index can reach.
struct Range {
  /// As signed numbers. They say nothing of a term that is wider than 64 bits.
  std::int64_t least = INT64_MIN;
  std::int64_t most = INT64_MAX;
  /// The lowest `known_bits` of it, up to 16, are those of `low_bits`.
  std::uint16_t low_bits = 0;
  std::uint8_t known_bits = 0;

  [[nodiscard]] bool is_natural() const { return least >= 0; }
  [[nodiscard]] bool may_equal(const Range& other) const {
    const unsigned mask = (1U << std::min(known_bits, other.known_bits)) - 1;
    return least <= other.most && other.least <= most && ((low_bits ^ other.low_bits) & mask) == 0;
  }
  [[nodiscard]] bool may_be(std::int64_t number) const {
    return may_equal({number, number, static_cast<std::uint16_t>(number), 16});
  }
};

/// `width` is that of the first operand.
Range range_of(const Node& node, unsigned width, const std::array<Range, 3>& operands);

}  // namespace aprkit::detail::smt
