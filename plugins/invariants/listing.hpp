#pragma once

#include <string>
#include <vector>

#include "study.hpp"

namespace aprkit::invariants {

/// Those that are reported, the most telling first.
std::vector<const Invariant*> ranked(const Findings& findings);

/// "the loop at gcd.c:12", "the exit of gcd".
std::string describe(const Point& point);

/// Up to `most` of each point, or with 0 all, as C assertions and comments.
std::string list_invariants(const Knowledge& knowledge, std::size_t most);
/// The members `invariants` and `stats`.
std::string to_json(const Knowledge& knowledge);

}  // namespace aprkit::invariants
