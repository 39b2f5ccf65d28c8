#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "source.hpp"

namespace aprkit::templates {

/// One `%` conversion of a format. Offsets count from the start of the text that was searched.
struct Specifier {
  /// The `%`, then flags, width and precision, and from `letters` on the length and type.
  std::size_t begin;
  std::size_t letters;
  std::size_t end;
};

/// In order, without `%%`.
std::vector<Specifier> find_specifiers(std::string_view format);

/// A conversion in a call of the printf or scanf family, with its argument.
struct Conversion {
  /// The length and type, such as `ld`.
  ByteRange letters;
  Node argument;
  bool scans;
};

std::vector<Conversion> find_conversions(const Source& source);

}  // namespace aprkit::templates
