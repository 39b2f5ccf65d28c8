#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <aprkit/export.hpp>
#include <aprkit/program.hpp>

namespace aprkit {

/// One proposed change. Say what changes; aprkit supplies the indentation, line ends and braces
/// that the place needs. Write text of several lines with `\n`, as if it began in column 0.
///
/// The factories throw `std::invalid_argument` for a target that does not fit.
class APRKIT_API Edit {
public:
  enum class Kind : std::uint8_t { replace, remove, insert_before, insert_after, splice };

  /// Puts one or more statements in the place of `site` (see `Node::is_site`).
  static Edit replace(Node site, std::string statements);
  static Edit remove(Node site);
  static Edit insert_before(Node site, std::string statements);
  static Edit insert_after(Node site, std::string statements);
  /// Replaces any bytes, exactly as given: an operator, an expression, a type, a `#define`.
  static Edit splice(SourceFile file, ByteRange range, std::string text);

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] SourceFile file() const { return file_; }
  /// The bytes of a splice, or else the range of `site()`.
  [[nodiscard]] ByteRange range() const { return range_; }
  /// Empty for a splice.
  [[nodiscard]] std::optional<Node> site() const { return site_; }
  [[nodiscard]] const std::string& text() const { return text_; }

  friend bool operator==(const Edit&, const Edit&) = default;

private:
  Edit(Kind kind, Node site, std::string text);
  Edit(SourceFile file, ByteRange range, std::string text);

  Kind kind_;
  SourceFile file_;
  ByteRange range_;
  std::optional<Node> site_;
  std::string text_;
};

/// Edits made together, all to the original program. Insertions at one place keep their order.
/// A candidate that edits what it also removes or replaces does not compile. A splice that only
/// inserts one parenthesis goes with another edit, and is not counted as one.
using Candidate = std::vector<Edit>;

/// A run of a file's lexemes that a patch replaces by others. Either may be empty.
struct TokenChange {
  SourceFile file;
  /// Of those removed; else just after the lexeme before, or at the start of the line.
  ByteRange range;
  std::vector<std::string> removed;
  std::vector<std::string> added;
};

}  // namespace aprkit
