#pragma once

// Fits the hunks of a diff to a file's text.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "source/edit/diff_parser.hpp"

namespace aprkit::detail {

/// Thrown for a diff that does not apply.
struct Misfit {
  /// One or two sentences.
  std::string reason;
  /// Empty, and 0, where it is about no one place.
  std::string path = {};
  std::size_t line = 0;
};

struct PatchedText {
  std::string text;
  /// How many lines of the file the hunks were matched with.
  std::size_t matched_lines = 0;
  /// By how many lines, in all, they were found away from where they claim to be.
  std::size_t distance = 0;
};

/// The hunks may have moved, and may come in any order, but must match. Unless `forgives_counts`,
/// one that has fewer lines than it says is taken to be cut. Throws `Misfit`, which names `path`.
PatchedText with_hunks(std::string_view text, std::vector<Hunk> hunks, const std::string& path,
                       bool forgives_counts);

}  // namespace aprkit::detail
