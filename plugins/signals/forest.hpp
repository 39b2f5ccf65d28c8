#pragma once

#include <cstdint>
#include <vector>

#include "clusters.hpp"

namespace aprkit::signals {

/// Decision trees, each grown on a resampling of the runs.
struct Forest {
  /// A row for each node: a feature, or -1 for a leaf; the threshold, or the leaf's share of
  /// failing runs; and the row of the child for greater values. The other child is the next row.
  std::vector<Matrix> trees;

  /// `fails` has a 0 or 1 for each row.
  static Forest grow(const Matrix& features, const Vector& fails, std::uint64_t seed);
  /// From 0 to 1.
  [[nodiscard]] double suspicion(const Vector& features) const;
  /// Whether each walk ends at a leaf, and reads none but so many features.
  [[nodiscard]] bool is_sound(Eigen::Index features) const;
};

}  // namespace aprkit::signals
