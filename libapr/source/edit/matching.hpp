#pragma once

#include <string_view>
#include <vector>

namespace aprkit::detail {

/// Lines, or tokens.
using Pieces = std::vector<std::string_view>;

struct MatchedPiece {
  /// As in a diff: a space, `-` or `+`.
  char mark;
  std::string_view text;
};

/// Both lists in one, with the fewest removals and additions. Time and memory grow with the square
/// of their number.
std::vector<MatchedPiece> match(const Pieces& before, const Pieces& after);

}  // namespace aprkit::detail
