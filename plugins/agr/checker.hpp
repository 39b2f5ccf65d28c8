#pragma once

#include <optional>
#include <string>

#include <aprkit/solver.hpp>

#include "formula.hpp"

namespace aprkit::agr {

/// Thrown where the solver, or a limit, leaves a question open.
struct Undecided {
  std::string reason;
};

/// Decides whether a product's goal can be reached with some values.
class Checker {
public:
  /// `patience` is the time for one query.
  Checker(const Context& context, std::chrono::duration<double> patience)
      : context_(context), patience_(patience), solver_(context) {}

  /// A shortest path is tried first. If its conditions cannot hold, Z3's Horn solver looks for an
  /// inductive proof, and failing that, ever longer paths are sought. Empty if there is none.
  std::optional<Run> find_run(const Product& product);

  /// One line for each step, with values that make the run possible.
  std::vector<std::string> describe(const Run& run);

  /// Throws `Undecided` if the budget has run out.
  void check_time() const;
  bool is_possible(std::span<const std::string> names, const std::string& formula);
  /// What the commands print, in a scope of their own.
  std::string ask(const std::string& commands);

private:
  /// Empty if the solver gives up.
  std::optional<bool> is_reachable(const Product& product, const std::vector<bool>& is_useful);
  std::optional<Run> unroll(const Product& product, const std::vector<bool>& is_useful,
                            std::size_t deepest);

  const Context& context_;
  std::chrono::duration<double> patience_;
  Solver solver_;
};

}  // namespace aprkit::agr
