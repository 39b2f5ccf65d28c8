#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace aprkit::detail {

/// Decides whether a program's output is the expected one.
struct Comparison {
  /// Takes the expected and the actual output. Safe to call from several threads.
  std::function<bool(std::string_view, std::string_view)> matches;
  /// Set instead of `matches` for `command:CMD`, which needs a sandbox to run in.
  std::string command = {};
  /// Whether a right output has the expected one's words, and so can be solved for.
  bool is_of_words = true;

  /// Whether a test that expected one would accept the other, as far as no command is needed.
  [[nodiscard]] bool agree(std::string_view left, std::string_view right) const;
  /// In the expected output, where some editors put one.
  bool ignores_byte_order_mark = false;
};

/// Reads the value of `--compare`. Throws `Error` for an unknown mode or a bad argument.
Comparison parse_comparison(std::string_view mode);

}  // namespace aprkit::detail
