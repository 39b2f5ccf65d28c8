#pragma once

#include <cstdint>
#include <vector>

#include "place.hpp"

namespace aprkit::angelix {

/// Each has the components of those before it.
enum class Level : std::uint8_t {
  alternatives,  ///< Another operator of the same kind; any constant
  variables,     ///< Another variable; an operand dropped; a negation
  arithmetic,    ///< A variable or constant added or subtracted
  logic,         ///< A new comparison, as a clause or a guard
  extended,      ///< Arithmetic in that comparison; `* / %`; `?:`
};

/// All that a place's expression may become.
struct Sketch {
  Place* place;
  Parts parts;
  /// The size of the largest change that its level allows.
  int largest_change;

  /// The picks that change nothing.
  [[nodiscard]] Picks unchanged() const;
  /// The choices and unknowns that the expression depends on, given these picks.
  [[nodiscard]] std::vector<PartId> in_use(const Picks& picks) const;
  [[nodiscard]] int size_of(const Picks& picks) const;
  /// Each change of size 1, with a constant's two neighbours for all its values.
  [[nodiscard]] std::vector<Picks> neighbours() const;
};

Sketch sketch_of(Place& place, Level level);

}  // namespace aprkit::angelix
