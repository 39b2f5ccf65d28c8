#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <aprkit/differential.hpp>

#include "evidence/differential/seeds.hpp"
#include "evidence/differential/variant_builds.hpp"

namespace aprkit::detail {

/// What stands behind `DifferentialTester`. Its methods throw `Interrupted` when time is up.
class DifferentialRunner {
public:
  /// Null if the subject has no driver, or no input to start from. Throws as `gather_seeds` does.
  static std::unique_ptr<DifferentialRunner> open(const PreparedSubject& prepared,
                                                  std::uint64_t seed);
  DifferentialRunner(const PreparedSubject& prepared, Seeds seeds, std::uint64_t seed);

  /// Whether the subject is like those on which the oracles' weights were measured: all its tests
  /// are short texts with an expected output, and the inputs are made from them alone.
  [[nodiscard]] bool is_calibrated() const;
  [[nodiscard]] bool has_sanitizers() const { return prepared_.bases.has_sanitizers(); }

  /// Has the samples include the literals among these tokens of C, and the neighbours of the
  /// numbers. Call it before they are first asked for.
  void aim_at(std::span<const std::string> tokens);
  std::span<const Sample> samples();
  /// How many versions can be run on the samples in about a second.
  std::size_t capacity();
  /// Finds the behaviour of many versions at once, which is far quicker than one by one.
  void run_all(std::span<const Candidate> candidates);
  /// Empty if the version does not build with probes.
  std::span<const Run> behaviour(const Candidate& edits);
  std::vector<Run> run(const Candidate& edits, std::span<const Input> inputs, Checks checks);
  [[nodiscard]] bool agree(const Run& left, const Run& right) const;

  std::vector<Input> variations(const Input& input, std::size_t count);
  [[nodiscard]] std::vector<Input> reductions(const Input& input) const;
  [[nodiscard]] bool is_typical(const Input& input) const;

private:
  /// Null if none reads it.
  [[nodiscard]] const InputGenerator* generator_of(const Input& input) const;
  /// Of the unpatched program, without checks.
  std::vector<Run> run_unpatched(std::span<const Input> inputs, std::int64_t steps);
  /// Adds what one kind of build shows to `known`. False if the version does not build with probes.
  bool add_run(const VariantBuilds& builds, Worker& worker, const Version& version,
               const Input& input, const Run& usual, int& waits, Run& known) const;
  /// For each version, a run on each input. `usual` are the unpatched program's.
  std::vector<std::vector<Run>> run_quickly(std::span<const Version> versions,
                                            std::span<const Input> inputs,
                                            std::span<const Run> usual);
  std::vector<Run> run_sanitized(const Version& version, std::span<const Input> inputs);

  const PreparedSubject& prepared_;
  Seeds seeds_;
  std::uint64_t seed_;
  VariantBuilds plain_;
  VariantBuilds trapping_;
  VariantBuilds sanitized_;

  std::vector<std::string> aimed_words_;
  std::vector<Sample> samples_;
  std::vector<Input> inputs_;
  std::vector<Run> usual_;
  double seconds_a_run_ = 0;
  std::map<Digest, std::vector<Run>> behaviours_;
};

}  // namespace aprkit::detail
