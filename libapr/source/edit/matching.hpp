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

/// Time and memory grow with the square of this.
inline constexpr std::size_t most_matched_changes = 4000;

/// Both lists in one, with the fewest removals and additions. If those are more than
/// `most_matched_changes`, all from the first difference to the last is replaced.
std::vector<MatchedPiece> match(const Pieces& before, const Pieces& after);

}  // namespace aprkit::detail
