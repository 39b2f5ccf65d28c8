#pragma once

// The polynomials that vanish on given points. Elimination is done modulo a 61-bit prime, so no
// monomial overflows and nothing is rounded. Callers check what it finds on the points themselves.

#include <optional>
#include <vector>

#include "polynomial.hpp"

namespace aprkit::invariants {

/// For each unknown, its values at the same points.
using Points = std::map<Unknown, std::vector<Number>>;

/// Up to a degree, a basis of them in which no leading monomial divides another. The degree is the
/// highest, up to `most_degree`, that needs at most `most_monomials`. One with a coefficient that
/// is no small fraction is left out.
std::vector<Polynomial> vanishing_polynomials(const Points& points, std::size_t most_degree,
                                              std::size_t most_monomials);

/// `result - p(argument)`, for the `p` of the least degree that makes it vanish.
std::optional<Polynomial> solved_for(Unknown result, Unknown argument, const Points& points,
                                     std::size_t most_degree);

}  // namespace aprkit::invariants
