#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "comparison.hpp"
#include "files.hpp"

namespace bench {

enum class Label : std::uint8_t {
  /// The patch passes tests/ and heldout/.
  correct,
  /// It passes tests/, and fails a test of heldout/.
  overfit,
  /// It does not apply, does not build, or fails a test that aprkit saw.
  invalid,
  no_patch,
  /// aprkit did not finish properly.
  error,
};

/// In the order of `Label`.
inline constexpr std::array<std::string_view, 5> label_names = {"correct", "overfit", "invalid",
                                                                "no-patch", "error"};

inline std::string_view name_of(Label label) {
  return label_names.at(static_cast<std::size_t>(label));
}

struct Verdict {
  Label label = Label::error;
  std::string reason = {};
};

/// Applies the diff with `patch`, builds with `gcc`, and runs the subject's tests.
Verdict judge_patch(const fs::path& subject, std::string_view diff, const Comparison& agree);

}  // namespace bench
