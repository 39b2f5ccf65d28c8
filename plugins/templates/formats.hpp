#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "source.hpp"

namespace aprkit::templates {

/// A conversion in a call of the printf or scanf family, with its argument.
struct Conversion {
  /// The length and type, such as `ld`.
  ByteRange letters;
  Node argument;
  bool scans;
};

std::vector<Conversion> find_conversions(const Source& source);

}  // namespace aprkit::templates
