#pragma once

// How a plugin adds to the page that is made of a report.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/export.hpp>

namespace aprkit {

/// A remark that the page shows beside a line of source.
struct LineNote {
  /// As the report names it.
  std::string file;
  std::size_t line = 0;
  /// From 0 to 1: how strongly the line is coloured.
  double heat = 0;
  /// One word, such as a class.
  std::string label = {};
  /// The code that it is about, which begins on that line. If the file no longer has it there, the
  /// page shows this in the place of the file.
  std::string code = {};
  std::string text = {};
};

/// All of it is plain text, which the host escapes.
struct PageSection {
  std::string title;
  /// A paragraph before the notes.
  std::string text = {};
  std::vector<LineNote> notes = {};
  /// The members of the report that it shows, so that the page does not also list them.
  std::vector<std::string> fields = {};
};

/// It is asked about every report that becomes a page, including those of earlier releases.
class APRKIT_API SectionWriter {
public:
  virtual ~SectionWriter();

  /// `json` is the report of `command`, and is known to be well formed. In a batch it is that of
  /// one subject. Return nothing for a report that is of no concern.
  virtual std::vector<PageSection> write(std::string_view command, std::string_view json) = 0;
};

}  // namespace aprkit
