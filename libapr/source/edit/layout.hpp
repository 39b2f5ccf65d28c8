#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "source/syntax/records.hpp"

namespace aprkit::detail {

/// Answers questions about how a file is laid out, so that new text can follow suit.
class Layout {
public:
  explicit Layout(const FileRecord& file) : file_(file), text_(file.text) {}

  /// `\n` or `\r\n`, as on the line at `offset`.
  [[nodiscard]] std::string_view line_break(std::size_t offset) const;
  /// The white space that begins the line at `offset`.
  [[nodiscard]] std::string_view margin(std::size_t offset) const;
  [[nodiscard]] bool starts_line(std::size_t offset) const;
  /// Where the line ends, if only blanks and comments follow `offset` on it.
  [[nodiscard]] std::optional<std::size_t> end_of_line_after(std::size_t offset) const;

  /// `statements` with this file's line breaks, and `margin` before all lines but the first.
  [[nodiscard]] std::string indent(std::string_view statements, std::string_view margin,
                                   std::size_t offset) const;

  /// The bytes to drop with `range`: its whole lines if it stands alone, else a run of blanks.
  [[nodiscard]] ByteRange with_surrounding_space(ByteRange range) const;

  /// If most of the file's braced branches and loops put `{` on a line of its own, how much
  /// further that line is indented than the keyword's.
  [[nodiscard]] std::optional<std::string> own_line_brace_offset() const;
  /// Whether `else` shares a line with the `}` before it, as it does by default.
  [[nodiscard]] bool cuddles_else() const;

private:
  [[nodiscard]] std::size_t line_start(std::size_t offset) const;
  [[nodiscard]] std::size_t skip_blanks(std::size_t offset) const;

  const FileRecord& file_;
  std::string_view text_;
};

}  // namespace aprkit::detail
