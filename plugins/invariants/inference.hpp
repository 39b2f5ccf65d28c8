#pragma once

// What the families of invariants share while one table is studied.

#include <vector>

#include "invariant.hpp"
#include "spelling.hpp"

namespace aprkit::invariants {

class Inference {
public:
  Inference(Table table, const Settings& settings)
      : table_(std::move(table)), settings_(settings) {}

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Variable& variable(std::size_t index) const {
    return table_.variables[index];
  }
  [[nodiscard]] Names names() const;

  /// Those worth relating: with suppression, one of each set of equal variables, and no constant.
  [[nodiscard]] const std::vector<std::size_t>& subjects() const { return subjects_; }
  /// The same with the constants.
  [[nodiscard]] const std::vector<std::size_t>& leaders() const { return leaders_; }
  [[nodiscard]] bool is_constant(std::size_t index) const { return is_constant_[index]; }
  /// Whether they, or their elements, may be related.
  [[nodiscard]] bool are_comparable(std::size_t left, std::size_t right) const;
  /// Whether both come from one sequence, which settles much between them.
  [[nodiscard]] bool are_kin(std::size_t left, std::size_t right) const;
  /// Whether a row counts as a new sample of these variables.
  [[nodiscard]] bool counts(std::span<const std::size_t> variables, std::size_t row) const;

  /// Notes that so many more were checked against the samples.
  void count_candidates(std::size_t count) { candidates_ += count; }
  /// Keeps one that is known to hold. It is justified only with `least_samples`.
  void accept(Invariant invariant, std::size_t least_samples = 1);
  /// Checks it first.
  bool propose(Invariant invariant, std::size_t least_samples);

  /// Finds the constants and equalities among the variables that are new, and takes up the rest.
  void classify();
  /// Adds a variable, unless it is mostly missing. `classify` must follow.
  void derive(Variable variable);

  Findings finish();

private:
  void state_constant(std::size_t index);
  [[nodiscard]] std::optional<std::size_t> find_equal(std::size_t index);
  void state_equality(std::size_t leader, std::size_t index);

  Table table_;
  const Settings& settings_;
  std::vector<std::size_t> subjects_;
  std::vector<std::size_t> leaders_;
  std::vector<bool> is_constant_;
  std::vector<Invariant> invariants_;
  std::size_t candidates_ = 0;
};

/// An ordering that held 7 times has Daikon's confidence of 0.99.
inline constexpr std::size_t samples_for_ordering = 7;

void derive_variables(Inference& inference);
void find_equations(Inference& inference);
void find_scalar_facts(Inference& inference);
void find_disjunctions(Inference& inference);
void find_sequence_facts(Inference& inference);
void find_array_relations(Inference& inference);

}  // namespace aprkit::invariants
