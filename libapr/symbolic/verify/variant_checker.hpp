#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/symbolic.hpp>

#include "symbolic/verify/model_finder.hpp"
#include "symbolic/verify/verification_condition.hpp"

namespace aprkit::detail::symbolic {

/// What stands behind `Encoding`, whose contracts its methods have.
class VariantChecker {
public:
  using Choices = std::span<const std::optional<std::int64_t>>;

  VariantChecker(VerificationProblem& problem, const Variants& variants, RunControl& run_control);

  [[nodiscard]] const std::string& obstacle() const { return obstacle_; }
  Encoding::Check check(Choices choices);
  std::string to_smtlib() { return is_wrong_.empty() ? "" : solver_.to_smtlib(is_wrong_); }

private:
  void encode(VerificationProblem& problem);
  [[nodiscard]] Seconds query_limit() const;
  /// Whether the variant fails on that input, which leaves the terms' values for a slice.
  bool fails_on(smt::Model& input, std::span<const std::int64_t> choices);
  Encoding::Check check_fixed(const std::vector<std::int64_t>& choices);
  smt::Solution find_counterexample(std::span<const std::int64_t> choices);
  smt::Solution fit(Choices choices, unsigned bits, std::size_t latest);
  Encoding::Check solve_for(Choices choices, unsigned bits);

  RunControl& run_control_;
  std::size_t choices_;
  std::string obstacle_;
  Code code_;
  smt::Solver solver_;
  std::unique_ptr<VerificationCondition> condition_;
  std::optional<ModelFinder> finder_;
  /// Empty if there is no encoding.
  smt::Formula is_wrong_;
  /// The one that last refuted a variant comes first.
  std::deque<smt::Model> counterexamples_;
  std::vector<Bits> values_;
};

/// As `aprkit::slice`. `expected` is empty if it says nothing of where the output goes wrong.
std::vector<std::size_t> slice_of_run(const HarnessedProgram& program, const Variants& variants,
                                      const GivenInput& input, std::string_view expected,
                                      RunControl& run_control);

}  // namespace aprkit::detail::symbolic
