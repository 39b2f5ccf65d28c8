#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace aprkit::detail {

/// How a run of statements can affect the text around it.
struct Shape {
  std::size_t statements = 0;
  /// An `else` after the text would attach to an `if` inside it.
  bool takes_else = false;
  /// It declares a name that stays in scope after it.
  bool declares = false;
  /// It has a `case` or `default` that belongs to a `switch` outside it.
  bool has_outer_case = false;
  bool has_label = false;
  /// It has a directive whose effect outlasts it or is not in the text, such as `#define`.
  bool has_lasting_directive = false;
  /// The labels that it defines or jumps to.
  std::set<std::string> labels;
};

/// Empty unless `text` is zero or more whole statements. Macros are not expanded: `NAME(...)`
/// followed by a block or a keyword is read as a loop, and declarations are told by their look.
std::optional<Shape> shape_of(std::string_view text);

}  // namespace aprkit::detail
