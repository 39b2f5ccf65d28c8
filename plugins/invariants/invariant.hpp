#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "claim.hpp"
#include "table.hpp"

namespace aprkit::invariants {

/// Roughly from the most telling to the least.
enum class Family : std::uint8_t {
  equation,
  array_relation,
  /// An equation that has a derived variable, or a count of calls.
  implicit_equation,
  sequence,
  ordering,
  power,
  congruence,
  disjunction,
  bound,
  /// An equation of such variables alone.
  remote_equation,
  unchanged,
  constant,
  few_values,
};

/// It gets the values of an invariant's variables, all of which exist.
using Check = std::function<bool(std::span<const Cell>)>;

struct Invariant {
  Family family;
  std::string text;
  /// Positions in its table. They are the claim's unknowns.
  std::vector<std::size_t> variables;
  /// If it is empty, `check` says what is meant, and there can be no proof.
  Claim claim = {};
  Check check = {};
  bool is_c = true;
  /// The samples make it unlikely to be chance. Others are only kept to be proved.
  bool is_justified = true;
  /// It follows from others.
  bool is_implied = false;
  /// In some samples one of its variables was missing, and it says nothing of those.
  bool is_partial = false;
  bool is_proved = false;
  /// Those in which it held with a fresh value.
  std::size_t samples = 0;
  std::size_t runs = 0;

  [[nodiscard]] bool is_reported() const { return (is_justified || is_proved) && !is_implied; }
  /// True too where a variable is missing.
  [[nodiscard]] bool holds(const Table& table, std::size_t row) const;
  /// The first row where it does not.
  [[nodiscard]] std::optional<std::size_t> find_violation(const Table& table) const;
};

/// Daikon's methods of relevance, and the bound on DIG's equalities.
struct Settings {
  bool derives = true;
  bool refines_types = true;
  bool justifies = true;
  bool uses_modification_bits = true;
  bool suppresses = true;
  bool uses_comparability = true;
  std::size_t most_degree = 7;
};

/// What is known of one point.
struct Findings {
  /// With the derived ones.
  std::vector<Variable> variables;
  std::vector<Invariant> invariants;
  /// How many were checked against the samples.
  std::size_t candidates = 0;
};

/// What holds in every row.
Findings infer(Table table, const Settings& settings);

}  // namespace aprkit::invariants
