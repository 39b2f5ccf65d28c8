#pragma once

#include <optional>
#include <string>
#include <vector>

#include <aprkit/concolic.hpp>

#include "symbolic/concolic/recording.hpp"
#include "symbolic/smt/solver.hpp"

namespace aprkit::detail::concolic {

/// What stands behind a `Trace`, whose contract the methods share. They throw `Interrupted` when
/// time is up.
class Path {
public:
  /// A run that did not take place.
  explicit Path(smt::Solver& solver) : solver_(solver) {}
  Path(Recording recording, std::vector<Scalar> opening_types, smt::Solver& solver);

  TestOutcome outcome = TestOutcome::not_run;
  bool is_complete = false;
  bool was_undefined = false;
  bool has_terms = false;
  std::vector<Trace::Branch> branches;
  std::size_t agreement = 0;
  std::size_t evaluations_in_time = 0;

  [[nodiscard]] const std::vector<Trace::Evaluation>& evaluations() const {
    return recording_.evaluations;
  }

  /// Makes it the path's goal to print this. What is printed where no goal says is held as it is.
  void expect_output(std::string_view actual, std::string_view expected);
  void expect_exit(std::optional<int> status);

  std::optional<std::vector<std::int64_t>> turn(std::size_t branch);
  std::optional<std::vector<std::int64_t>> fit();
  std::optional<std::string> constraint(std::size_t most_terms);

  static std::size_t state_symbol(std::size_t evaluation, std::size_t entry);

private:
  /// That of the first so many conditions.
  smt::Term path_up_to(std::size_t count);
  /// The first `count` values, with those that `goal` reads changed so that it and `path` hold.
  std::optional<std::vector<std::int64_t>> solve(smt::Term goal, smt::Term path, std::size_t count);

  Recording recording_;
  std::vector<Scalar> opening_types_;
  smt::Solver& solver_;
  /// For each branch.
  std::vector<std::size_t> conditions_;
  smt::Term goal_ = smt::always;
  bool can_fit_ = true;
};

}  // namespace aprkit::detail::concolic
