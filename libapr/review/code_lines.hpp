#pragma once

#include <string>
#include <vector>

#include "review/changed_file.hpp"

namespace aprkit::detail {

/// A line that takes effect, with single spaces between its words.
struct CodeLine {
  std::string text;
  /// Where it begins in its own version of the file.
  std::size_t offset = 0;
};

/// The lines that only one version of a file has, wherever they stand. Comments, and in C what
/// `#if 0` leaves out, are in neither version.
struct LineChanges {
  explicit LineChanges(const ChangedFile& file);

  std::vector<CodeLine> removed;
  std::vector<CodeLine> added;
  /// All of each version.
  std::string old_text;
  std::string new_text;
};

}  // namespace aprkit::detail
