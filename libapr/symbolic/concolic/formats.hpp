#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace aprkit::detail::concolic {

/// What a `printf` format does with one argument.
struct Conversion {
  /// `d`, `u` or `c` if the argument's text tells its value; else 0.
  char letter;
  /// At least so many bytes are printed before it.
  std::size_t before;

  friend bool operator==(Conversion, Conversion) = default;
};

/// One for each argument, up to the first conversion that is not understood.
std::vector<Conversion> conversions_of(std::string_view format);

}  // namespace aprkit::detail::concolic
