#pragma once

#include <span>

#include "review/changed_file.hpp"

namespace aprkit::detail {

/// A doubt for a small fix whose new condition fits hardly more than one case: it asks for an exact
/// count, a name of one letter, or three equalities at once. That needs no literal of a test, so it
/// also finds a test that is recognised by the program's inner state. Fixes of libraries seldom
/// look like this, but those of small programs that solve puzzles often do.
Findings find_narrow_conditions(std::span<const ChangedFile> files);

/// A letter, digit, string or number that the program's changed code newly looks for, as a sentence
/// can quote it. Empty if there is none but punctuation, limits and round numbers.
std::string particular_value_in(std::span<const FileChange> changes);

}  // namespace aprkit::detail
