#include "forest.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <span>

namespace aprkit::signals {
namespace {

using Eigen::Index;
enum Field : std::uint8_t { feature_field, value_field, greater_field };

class Grower {
public:
  Grower(const Matrix& features, const Vector& fails, std::mt19937_64& random)
      : features_(features), fails_(fails), random_(random) {}

  Matrix grow(std::vector<Index> rows) {
    add_node(rows, 0);
    Matrix tree(std::ssize(nodes_), 3);
    for (Index i = 0; i < tree.rows(); ++i) tree.row(i) = Eigen::RowVector3d(nodes_[i].data());
    return tree;
  }

private:
  struct Split {
    Index feature = -1;
    double threshold = 0;
    /// Gini's, times the count.
    double impurity = 0;
  };

  static double impurity_of(double failing, double count) {
    return failing * (count - failing) / count;
  }

  void improve(Split& best, std::span<Index> rows, Index feature, double failing) const {
    constexpr std::size_t smallest_leaf = 2;
    std::ranges::stable_sort(rows, {}, [&](Index row) { return features_(row, feature); });
    double failing_below = 0;
    for (std::size_t below = 1; below + smallest_leaf <= rows.size(); ++below) {
      failing_below += fails_(rows[below - 1]);
      const double last = features_(rows[below - 1], feature);
      const double next = features_(rows[below], feature);
      const double impurity =
          impurity_of(failing_below, static_cast<double>(below)) +
          impurity_of(failing - failing_below, static_cast<double>(rows.size() - below));
      if (below >= smallest_leaf && last < next && impurity < best.impurity - 1e-9)
        best = {feature, (last + next) / 2, impurity};
    }
  }

  void add_node(std::span<Index> rows, int depth) {
    constexpr int deepest = 6;
    double failing = 0;
    for (const Index row : rows) failing += fails_(row);
    const auto count = static_cast<double>(rows.size());
    Split best{.impurity = impurity_of(failing, count)};
    for (Index feature = 0; depth < deepest && feature < features_.cols(); ++feature) {
      if (best.impurity > 0 && random_() % 2 == 0) improve(best, rows, feature, failing);
    }
    const std::size_t own = nodes_.size();
    nodes_.push_back({static_cast<double>(best.feature),
                      best.feature < 0 ? failing / count : best.threshold, 0});
    if (best.feature < 0) return;
    const auto greater = std::ranges::stable_partition(
        rows, [&](Index row) { return features_(row, best.feature) <= best.threshold; });
    add_node(rows.first(rows.size() - greater.size()), depth + 1);
    nodes_[own][greater_field] = static_cast<double>(nodes_.size());
    add_node(greater, depth + 1);
  }

  const Matrix& features_;
  const Vector& fails_;
  std::mt19937_64& random_;
  std::vector<std::array<double, 3>> nodes_;
};

}  // namespace

Forest Forest::grow(const Matrix& features, const Vector& fails, std::uint64_t seed) {
  constexpr int tree_count = 25;
  constexpr Index most_rows = 4000;
  std::mt19937_64 random(seed);
  Forest forest;
  forest.trees.reserve(tree_count);
  for (int i = 0; i < tree_count; ++i) {
    std::vector<Index> rows(std::min(features.rows(), most_rows));
    for (Index& row : rows) row = static_cast<Index>(random() % features.rows());
    forest.trees.push_back(Grower(features, fails, random).grow(std::move(rows)));
  }
  return forest;
}

double Forest::suspicion(const Vector& features) const {
  double sum = 0;
  for (const Matrix& tree : trees) {
    Index node = 0;
    while (tree(node, feature_field) >= 0) {
      const bool is_greater =
          features(static_cast<Index>(tree(node, feature_field))) > tree(node, value_field);
      node = is_greater ? static_cast<Index>(tree(node, greater_field)) : node + 1;
    }
    sum += tree(node, value_field);
  }
  return sum / static_cast<double>(trees.size());
}

bool Forest::is_sound(Index features) const {
  if (trees.empty()) return false;
  return std::ranges::all_of(trees, [&](const Matrix& tree) {
    if (tree.rows() == 0 || tree.cols() != 3) return false;
    for (Index node = 0; node < tree.rows(); ++node) {
      const double greater = tree(node, greater_field);
      const bool is_fine =
          tree(node, feature_field) < 0 ||
          (tree(node, feature_field) < static_cast<double>(features) &&
           greater >= static_cast<double>(node + 2) && greater < static_cast<double>(tree.rows()));
      if (!is_fine) return false;
    }
    return true;
  });
}

}  // namespace aprkit::signals
