#pragma once

#include <span>
#include <vector>

#include "piece.hpp"

namespace aprkit::templates {

/// `a + b`, `n % 2`, `10 - i`: each distinct sum, difference, product, quotient and remainder of
/// two atoms, the likeliest first.
std::vector<Piece> one_operator(Terms& terms, std::span<const Piece> atoms);

/// `(a + b) / 2`, `n - i * k`: the same of one of `smaller` and an atom, apart from what is
/// simpler than that.
std::vector<Piece> two_operators(Terms& terms, std::span<const Piece> atoms,
                                 std::span<const Piece> smaller);

}  // namespace aprkit::templates
