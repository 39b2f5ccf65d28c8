#include "model.hpp"

#include <algorithm>
#include <cmath>

#include <aprkit/error.hpp>

#include "metrics.hpp"

namespace aprkit::signals {
namespace {

using Eigen::Index;

/// The totals, the output's size, and the calls of `free`.
constexpr Index common_signals = counter_names.size() + 2;

Vector logarithms_of(const Profile& run, std::span<const std::string> functions) {
  std::vector<double> counts;
  std::ranges::copy(run.totals(), std::back_inserter(counts));
  counts.insert(counts.end(), {static_cast<double>(run.output_bytes), 0});
  for (const auto& [name, function] : run.functions) {
    if (const auto frees = function.callees.find("free"); frees != function.callees.end())
      counts.back() += static_cast<double>(frees->second);
  }
  for (const std::string& name : functions) {
    const auto own = run.functions.find(name);
    std::ranges::copy(own != run.functions.end() ? own->second.counters : Counters(),
                      std::back_inserter(counts));
  }
  return Vector::Map(counts.data(), std::ssize(counts)).array().log1p();
}

Vector signals_of(const Model& model, const Profile& run) {
  return (logarithms_of(run, model.functions) - model.means).cwiseQuotient(model.scales);
}

void add_row(Matrix& matrix, const Vector& row) {
  matrix.conservativeResize(matrix.rows() + 1, row.size());
  matrix.bottomRows(1) = row.transpose();
}

/// The common signals; their differences from the nearest passing run; the distance to that;
/// whether that run had the same input; and the sizes of the differences, since a new bug may move
/// a count either way. Saved trees refer to these by position.
Vector features_of(const Vector& signals, const std::string& input,
                   const std::map<std::string, Matrix>& passing) {
  const auto same = passing.find(input);
  Vector difference = Vector::Zero(signals.size());
  double least = HUGE_VAL;
  for (const auto& [key, runs] : passing) {
    if (same != passing.end() && key != input) continue;
    Index nearest = 0;
    const double distance =
        (runs.rowwise() - signals.transpose()).rowwise().norm().minCoeff(&nearest);
    if (distance < least) difference = signals - runs.row(nearest).transpose();
    least = std::min(least, distance);
  }
  Vector features(Model::feature_count());
  features << signals.head(common_signals), difference.head(common_signals), difference.norm(),
      same != passing.end() ? 1 : 0, difference.head(common_signals).cwiseAbs();
  return features;
}

std::map<std::string, Matrix> passing_runs(const Model& model, std::span<const Example> examples,
                                           const Training& training) {
  constexpr Index most_of_a_key = 500;
  std::map<std::string, Matrix> passing;
  for (const auto& [version, run, group] : examples) {
    if (!run->passes || model.program.empty()) continue;
    Matrix& known = passing[training.pairs_inputs ? run->input_key : ""];
    const Vector signals = signals_of(model, *run);
    const bool is_new = known.rows() == 0 ||
                        (known.rowwise() - signals.transpose()).rowwise().norm().minCoeff() > 0;
    if (is_new && known.rows() < most_of_a_key) add_row(known, signals);
  }
  return passing;
}

/// The functions that do the most work.
std::vector<std::string> busiest_functions(std::span<const Example> examples) {
  constexpr std::size_t most_functions = 40;
  std::map<std::string, std::uint64_t> work;
  for (const Example& example : examples) {
    for (const auto& [name, function] : example.run->functions)
      work[name] += function.counters[instructions];
  }
  std::vector<std::string> names;
  names.reserve(work.size());
  for (const auto& [name, count] : work) names.push_back(name);
  std::ranges::stable_sort(names, std::greater(),
                           [&](const std::string& name) { return work[name]; });
  names.resize(std::min(names.size(), most_functions));
  return names;
}

/// Each example's features come from the passing runs of other groups, as a new run's will.
Forest grow_forest(const Model& model, std::span<const Example> examples,
                   const Training& training) {
  Matrix features(std::ssize(examples), Model::feature_count());
  Vector fails(std::ssize(examples));
  Index row = 0;
  for_each_fold(examples, [&](const auto& rest, const auto& held_out) {
    const auto passing = passing_runs(model, rest, training);
    for (const Example& example : held_out) {
      features.row(row) =
          features_of(signals_of(model, *example.run), example.run->input_key, passing);
      fails(row++) = example.run->passes ? 0 : 1;
    }
  });
  // Beside a passing run on the same input, the counts themselves and the directions of their
  // differences only tell the inputs and the known bugs apart.
  if (features.col((2 * common_signals) + 1).mean() > 0.9)
    features.leftCols(2 * common_signals).setZero();
  return Forest::grow(features, fails, training.seed);
}

/// Empty without a passing run.
std::optional<Model> fit(std::span<const Example> examples, const Training& training, Model model) {
  // A signal that never varies is an exact expectation: any change is many scales.
  constexpr double least_scale = 0.01;
  if (!model.program.empty()) model.functions = busiest_functions(examples);
  Matrix passing(
      std::ranges::count_if(examples, [](const Example& each) { return each.run->passes; }),
      model.signal_count());
  if (passing.rows() == 0) return std::nullopt;
  Index row = 0;
  for (const Example& example : examples) {
    if (example.run->passes) passing.row(row++) = logarithms_of(*example.run, model.functions);
  }
  model.means = passing.colwise().mean();
  passing.rowwise() -= model.means.transpose();
  model.scales = (passing.colwise().squaredNorm() / static_cast<double>(row))
                     .cwiseSqrt()
                     .cwiseMax(least_scale);
  if (training.is_supervised) {
    model.forest = grow_forest(model, examples, training);
    model.passing = passing_runs(model, examples, training);
  } else {
    passing.array().rowwise() /= model.scales.transpose().array();
    model.clusters = Clusters::of(passing, std::min<Index>(1 + (row / 4), 200));
  }
  return model;
}

/// One in a hundred passing runs is above it.
double highest_usual(const std::vector<Scored>& scores) {
  std::vector<double> usual{1};
  for (const auto& [score, fails] : scores) {
    if (!fails) usual.push_back(score);
  }
  std::ranges::sort(usual);
  return std::max(1.0, usual[usual.size() * 99 / 100]);
}

}  // namespace

std::vector<Example> examples_of(std::span<const Version> versions) {
  const bool is_one_program = std::ranges::all_of(
      versions, [&](const Version& each) { return each.program == versions.front().program; });
  std::vector<Example> examples;
  std::map<std::string, std::size_t> groups;
  for (const Version& version : versions) {
    if (version.collector != versions.front().collector)
      throw Error(
          "some runs were counted in the source, and some by Valgrind.\nGive those of one kind.");
    for (const Profile& run : version.runs) {
      std::string group =
          versions.size() == 1 ? run.test : std::to_string(&version - versions.data());
      if (!is_one_program) group = version.program;
      examples.push_back({&version, &run, groups.try_emplace(group, groups.size()).first->second});
    }
  }
  return examples;
}

void for_each_fold(
    std::span<const Example> examples,
    const std::function<void(const std::vector<Example>&, const std::vector<Example>&)>& visit) {
  constexpr std::size_t most_folds = 5;
  std::map<std::size_t, std::size_t> folds;
  for (const Example& example : examples)
    folds.try_emplace(example.group, folds.size() % most_folds);
  for (std::size_t fold = 0; fold < std::min(folds.size(), most_folds); ++fold) {
    std::vector<Example> rest;
    std::vector<Example> held_out;
    for (const Example& example : examples)
      (folds[example.group] == fold ? held_out : rest).push_back(example);
    visit(rest, held_out);
  }
}

Index Model::signal_count() const {
  return common_signals + static_cast<Index>(functions.size() * counter_names.size());
}

Index Model::feature_count() { return (3 * common_signals) + 2; }

Model Model::train(std::span<const Example> examples, const Training& training) {
  const auto passing =
      std::ranges::count_if(examples, [](const Example& each) { return each.run->passes; });
  if (passing < 2) throw Error("a model needs at least two passing runs.\nCollect more tests.");
  if (training.is_supervised && passing == std::ssize(examples)) {
    throw Error(
        "a supervised model needs failing runs.\nAdd a version with a bug, or give --kind "
        "unsupervised.");
  }
  Model blank{examples.front().version->program, examples.front().version->collector};
  if (std::ranges::any_of(
          examples, [&](const Example& each) { return each.version->program != blank.program; }))
    blank.program.clear();
  std::vector<Scored> scores;
  for_each_fold(examples, [&](const auto& rest, const auto& held_out) {
    const std::optional<Model> model = fit(rest, training, blank);
    for (const Example& example : held_out) {
      if (model) scores.push_back({model->score(*example.run), !example.run->passes});
    }
  });
  Model model = fit(examples, training, blank).value_or(blank);
  model.threshold = training.is_supervised ? best_threshold(scores) : highest_usual(scores);
  return model;
}

double Model::score(const Profile& run) const {
  const Vector signals = signals_of(*this, run);
  if (forest) return forest->suspicion(features_of(signals, run.input_key, passing));
  return clusters ? clusters->strangeness(signals) : 0;
}

}  // namespace aprkit::signals
