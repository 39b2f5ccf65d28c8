#pragma once

#include <map>
#include <optional>
#include <string>

#include "term.hpp"

namespace aprkit::agr {

/// The condition in what Z3 prints for `apply`, with its linear comparisons tidied, and `names` for
/// Z3's. Empty if it has a quantifier, or anything else that a term cannot say.
std::optional<Term> read_goal(std::string_view text,
                              const std::map<std::string, std::string>& names);

}  // namespace aprkit::agr
