#include "invariant.hpp"

#include <algorithm>

namespace aprkit::invariants {

bool Invariant::holds(const Table& table, std::size_t row) const {
  if (!table.has_all(variables, row)) return true;
  if (check) {
    std::array<Cell, 3> cells;
    for (std::size_t i = 0; i < variables.size(); ++i)
      cells.at(i) = table.columns[variables[i]][row];
    return check(cells);
  }
  return std::ranges::any_of(claim, [&](const Atom& atom) {
    return atom.holds_for(
        atom.value.at([&](Unknown variable) { return table.columns[variable][row].number; }));
  });
}

std::optional<std::size_t> Invariant::find_violation(const Table& table) const {
  for (std::size_t row = 0; row < table.rows(); ++row) {
    if (!holds(table, row)) return row;
  }
  return std::nullopt;
}

}  // namespace aprkit::invariants
