#pragma once

// Rules of C that need no program. `plugin.hpp` leaves this out, so that its names cannot clash
// with a plugin's own.

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include <aprkit/export.hpp>
#include <aprkit/program.hpp>

namespace aprkit {

/// The integer promotion.
constexpr Scalar promoted(Scalar type) { return std::max(type, Scalar::int32); }

/// The type in which C computes with both: the usual arithmetic conversions follow the order of
/// `Scalar`. Beside a pointer, an integer counts as one.
constexpr Scalar common_type(Scalar left, Scalar right) { return promoted(std::max(left, right)); }

/// One `%` conversion in a format of the `printf` or `scanf` family, as offsets in that format.
struct FormatSpecifier {
  /// The `%`, then flags, width and precision, and from `letters` on the length and type.
  std::size_t begin;
  std::size_t letters;
  std::size_t end;
};

/// In order, without `%%`.
APRKIT_API std::vector<FormatSpecifier> format_specifiers(std::string_view format);

}  // namespace aprkit
