#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "forest.hpp"
#include "profile.hpp"

namespace aprkit::signals {

/// A run among those that a model is trained or evaluated on.
struct Example {
  const Version* version;
  const Profile* run;
  /// Those of one group are never on both sides of a split: a program, else a bug, else a test.
  std::size_t group;
};

/// Throws `Error` if they mix collectors.
std::vector<Example> examples_of(std::span<const Version> versions);

struct Training {
  /// Else it learns from passing runs alone.
  bool is_supervised = true;
  /// Whether a run may be compared with passing ones on the same input.
  bool pairs_inputs = true;
  std::uint64_t seed = 0;
};

/// Tells failing runs from passing ones.
struct Model {
  /// Empty if it was trained across programs.
  std::string program;
  std::string collector;
  /// Those whose own counters it reads, beside the totals.
  std::vector<std::string> functions = {};
  /// Of the logarithms of the signals, in passing runs.
  Vector means = {};
  Vector scales = {};
  /// One of these two is set.
  std::optional<Clusters> clusters = {};
  std::optional<Forest> forest = {};
  /// For the forest: the distinct passing runs, by input. Without pairing, all have the key "".
  std::map<std::string, Matrix> passing = {};
  /// A score above this means failing. It is set on runs that the scoring model had not seen.
  double threshold = 0;

  /// Throws `Error` if there are too few runs of a kind.
  static Model train(std::span<const Example> examples, const Training& training);

  [[nodiscard]] double score(const Profile& run) const;
  [[nodiscard]] Eigen::Index signal_count() const;
  [[nodiscard]] static Eigen::Index feature_count();
};

/// Calls `visit` with a part of the groups held out, until each has been.
void for_each_fold(std::span<const Example> examples,
                   const std::function<void(const std::vector<Example>& rest,
                                            const std::vector<Example>& held_out)>& visit);

}  // namespace aprkit::signals
