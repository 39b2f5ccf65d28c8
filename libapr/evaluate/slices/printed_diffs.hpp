#pragma once

// A harness that compares many outputs prints a diff for each that is wrong. That tells which of
// its processes fail, and what they should print.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace aprkit::detail {

/// The two texts that one hunk of a diff shows, each with the lines around the change.
struct PrintedHunk {
  std::string left;
  std::string right;
};

/// The whole hunks in a log, as `diff` prints them with `-u` or with no option.
std::vector<PrintedHunk> hunks_in_log(std::string_view log);

/// What one hunk says of a test's processes.
struct WrongOutput {
  std::string expected;
  /// The positions of the processes that print the hunk's other side.
  std::vector<std::size_t> printers;
  /// A harness may tidy an output before it compares it. Only letters and digits then count.
  bool is_exact;

  [[nodiscard]] bool is_mended_in(std::string_view output) const;
};

/// One for each hunk. Empty unless the same side of each is in one of `outputs`, and in only a few.
std::vector<WrongOutput> find_wrong_outputs(std::span<const PrintedHunk> hunks,
                                            std::span<const std::string_view> outputs);

}  // namespace aprkit::detail
