#pragma once

#include <Eigen/Core>

namespace aprkit::signals {

/// A row for each run.
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// Where passing runs lie.
struct Clusters {
  Matrix centres;
  /// The mean distance of each one's members.
  Vector radii;

  /// By k-means, started from the points that lie furthest apart, so that it is repeatable.
  static Clusters of(const Matrix& points, Eigen::Index count);
  /// The least distance to a centre, in that cluster's radii.
  [[nodiscard]] double strangeness(const Vector& point) const;
};

}  // namespace aprkit::signals
