#pragma once

#include <optional>
#include <string>
#include <vector>

#include <aprkit/report.hpp>

#include "source/edit/changes.hpp"
#include "subject/file_kinds.hpp"

namespace aprkit::detail {

/// A line of a file, counted from 1 as the patch leaves it.
struct Place {
  std::string file = {};
  std::size_t line = 0;
};

/// One file of a patch under review. The change must outlive it.
struct ChangedFile {
  ChangedFile(const FileChange& file_change, FileKind file_kind);

  [[nodiscard]] const std::string& path() const { return change->path; }
  /// Of a byte of the new text, and of where a byte of the old text was.
  [[nodiscard]] Place place_of(std::size_t offset) const;
  [[nodiscard]] Place place_of_old(std::size_t offset) const;
  /// The first that has changed, if possible in more than its layout.
  [[nodiscard]] Place first_place() const;

  const FileChange* change;
  FileKind kind;
  /// Empty for a binary file.
  std::vector<Replacement> lines;
  /// Only for C and C++.
  std::optional<LexemeDiff> code;
};

using Findings = std::vector<Evidence>;

/// The weight of a doubt that the oracles' estimates allow for already. Where there are such, it
/// makes a patch `suspect` only together with low odds.
inline constexpr double weighed_elsewhere = -0.001;

Evidence finding_at(const Place& place, std::string source, Finding finding, std::string reason,
                    std::string next_step);

/// Some source text as a sentence can quote it: on one line, cut short, and between backquotes.
std::string quoted_code(std::string_view text);

}  // namespace aprkit::detail
