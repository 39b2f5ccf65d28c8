#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::detail::concolic {

/// A value in a program's output that could be another.
struct PrintedValue {
  /// A number in decimal, or one character.
  std::string text;
  bool is_character;
  /// It is the first such text from here on.
  std::size_t least_offset;
};

struct Alignment {
  /// For each value, the one that the expected output has in its place, if it has one.
  std::vector<std::optional<std::int64_t>> wanted;
  /// Bytes of the expected output that other values could give.
  std::size_t agreement = 0;
  /// Where the actual output parts from it whatever the values are; unset if it never does.
  std::optional<std::size_t> mismatch = {};
};

/// White space is ignored, since the test itself has the last word.
Alignment align(std::string_view actual, std::span<const PrintedValue> values,
                std::string_view expected);

}  // namespace aprkit::detail::concolic
