#pragma once

// Finds what a patch newly compares with constants. It goes by lexemes, so it also reads macros,
// new files and code that is not compiled here.

#include <optional>
#include <string>
#include <vector>

#include "source/edit/changes.hpp"

namespace aprkit::detail {

struct NewComparison {
  enum class Kind : std::uint8_t { number, character, string, other };

  Kind kind;
  /// The bytes of a character or string, or else its spelling. `other` is an equality with no
  /// constant.
  std::string value;
  /// What it is compared with, or for a string the function that compares, without spaces.
  std::string subject;
  /// The position among the new lexemes.
  std::size_t position = 0;
  /// Comparisons that must hold together have the same one.
  std::size_t conjunction = 0;
};

/// A constant may also come by way of a macro or variable that the patch adds. A range of one
/// value, and a list of bytes, count too.
std::vector<NewComparison> new_comparisons(const LexemeDiff& diff);

/// Of a number as C spells it.
std::optional<long double> value_of_number(std::string_view spelling);

/// Whether it is among the limits, masks and round numbers of which real edge cases are made.
bool is_ordinary(long double value);

}  // namespace aprkit::detail
