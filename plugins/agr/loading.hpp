#pragma once

#include <optional>
#include <string>

#include <aprkit/source.hpp>

#include "c_terms.hpp"
#include "reasoning.hpp"

namespace aprkit::agr {

struct Loaded {
  System system;
  /// If the second component is C.
  std::optional<Source> source;
  /// Set if either component is C.
  std::optional<Integers> integers;
};

/// A component is `FILE.dot`, or `FILE.c` with one function, or `FILE.c:FUNCTION`. Throws `Error`,
/// with the file and the place, for one that is malformed, an unknown name, or a property that is
/// not deterministic.
Loaded load_system(const std::string& first, const std::string& second, const std::string& property,
                   Integers integers, const Context& context, Checker& checker);

}  // namespace aprkit::agr
