#pragma once

#include <functional>
#include <string>

#include "polynomial.hpp"

namespace aprkit::invariants {

using Names = std::function<std::string(Unknown)>;

std::string spell(Number number);
/// `2*a*a - b + 1`.
std::string spell(const Polynomial& polynomial, const Names& names);
/// That it is 0, solved for a variable where that is simple.
std::string spell_equation(const Polynomial& zero, const Names& names);
/// `value relation 0`, where the relation begins with `<`. No variable is subtracted, so that it
/// also holds of unsigned ones.
std::string spell_comparison(const Polynomial& value, std::string_view relation,
                             const Names& names);

}  // namespace aprkit::invariants
