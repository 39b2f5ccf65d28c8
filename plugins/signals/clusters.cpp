#include "clusters.hpp"

namespace aprkit::signals {
namespace {

Vector distances(const Matrix& points, const Vector& from) {
  return (points.rowwise() - from.transpose()).rowwise().norm();
}

Matrix far_apart(const Matrix& points, Eigen::Index count) {
  Matrix chosen(0, points.cols());
  Vector gaps = distances(points, points.colwise().mean()).array() + 1;
  for (Eigen::Index next = 0; chosen.rows() < count && gaps.maxCoeff(&next) > 0;) {
    chosen.conservativeResize(chosen.rows() + 1, Eigen::NoChange);
    chosen.bottomRows(1) = points.row(next);
    const Vector own = distances(points, points.row(next));
    gaps = chosen.rows() == 1 ? own : gaps.cwiseMin(own).eval();
  }
  return chosen;
}

}  // namespace

Clusters Clusters::of(const Matrix& points, Eigen::Index count) {
  constexpr int rounds = 30;
  // A cluster of runs that are all alike would make any other infinitely strange.
  constexpr double least_radius = 0.05;
  Clusters clusters{far_apart(points, count), {}};
  const Eigen::Index size = clusters.centres.rows();
  for (int round = 0; round < rounds; ++round) {
    Matrix sums = Matrix::Zero(size, points.cols());
    Vector members = Vector::Zero(size);
    Vector spread = Vector::Zero(size);
    for (Eigen::Index row = 0; row < points.rows(); ++row) {
      Eigen::Index nearest = 0;
      const double distance = distances(clusters.centres, points.row(row)).minCoeff(&nearest);
      spread(nearest) += distance;
      sums.row(nearest) += points.row(row);
      ++members(nearest);
    }
    clusters.radii = spread.cwiseQuotient(members.cwiseMax(1)).cwiseMax(least_radius);
    for (Eigen::Index each = 0; each < size; ++each) {
      if (members(each) > 0) clusters.centres.row(each) = sums.row(each) / members(each);
    }
  }
  return clusters;
}

double Clusters::strangeness(const Vector& point) const {
  return distances(centres, point).cwiseQuotient(radii).minCoeff();
}

}  // namespace aprkit::signals
