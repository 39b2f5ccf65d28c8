#pragma once

#include <cmath>
#include <functional>
#include <span>
#include <vector>

#include "recording.hpp"

namespace aprkit::invariants {

using Elements = std::span<const Number>;

/// A variable's value in one sample. Its elements belong to the recording.
struct Cell {
  /// NaN if it is missing, and 0 for a sequence that is not.
  Number number = NAN;
  const Number* first = nullptr;
  std::uint32_t size = 0;
  bool is_whole = true;
  bool is_fresh = true;

  [[nodiscard]] bool exists() const { return !std::isnan(number); }
  [[nodiscard]] Elements elements() const { return {first, size}; }
  [[nodiscard]] bool has_value_of(const Cell& other) const;
};

using Column = std::vector<Cell>;

/// The samples of one point. At a loop or an exit, it also has the values on entry.
struct Table {
  std::vector<Variable> variables;
  /// By variable, and then by row.
  std::vector<Column> columns;
  /// By row.
  std::vector<std::size_t> runs;

  [[nodiscard]] std::size_t rows() const { return runs.size(); }
  [[nodiscard]] bool has_all(std::span<const std::size_t> wanted, std::size_t row) const;
  [[nodiscard]] bool is_any_fresh(std::span<const std::size_t> wanted, std::size_t row) const;
  [[nodiscard]] std::size_t count_present(std::size_t variable) const;

  /// The values of a derived variable, whose sources are in this table.
  [[nodiscard]] Column derive(const Derivation& derivation) const;
  /// The same rows with the variables of another table, found by their names or derived.
  [[nodiscard]] Table with_variables(std::span<const Variable> wanted) const;
};

/// By point, of the runs that `is_used` picks. A point gets at most 20,000 rows, shared evenly
/// between the runs.
std::vector<Table> tabulate(const Recording& recording,
                            const std::function<bool(std::size_t run)>& is_used);

}  // namespace aprkit::invariants
