#pragma once

// Formulas for the way in which the cells of one array stand for those of another.

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace aprkit::invariants {

/// The lengths of an array's dimensions.
using Shape = std::vector<std::size_t>;

/// `[i][j]`.
std::string plain_subscripts(const Shape& shape);
/// `i < 4, j < 4`.
std::string ranges_of(const Shape& shape);

/// The subscripts in `source` of the cells that `cells` gives for each of `target`, in order. Each
/// is linear in the target's, perhaps modulo its length: `[i][(i + j) % 4]`. A flat target may also
/// be read as rows: `[i % 4][i / 4]`.
std::optional<std::string> fit_subscripts(std::span<const std::size_t> cells, const Shape& target,
                                          const Shape& source);

}  // namespace aprkit::invariants
