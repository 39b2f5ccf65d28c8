#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace aprkit::templates {

/// Two numbers that a failing check found to differ. Frameworks do not agree on which of them comes
/// first, so either may be the expected one.
struct Mismatch {
  std::int64_t first = 0;
  std::int64_t second = 0;

  bool operator==(const Mismatch&) const = default;
};

/// The first few in a test's log, from messages such as `Expected 9 Was 7` or `0x7 != 0x9`, and
/// from neighbouring lines that differ only in one number, as those of a diff do.
std::vector<Mismatch> mismatches_in(std::string_view log);

struct Correction {
  std::int64_t value;
  /// The constant, or one of its bytes, is one of the two numbers. Otherwise it is only moved by
  /// their difference.
  bool is_direct;
};

/// The values that a constant would need to end the mismatch, if it is to blame.
std::vector<Correction> corrections_of(std::int64_t constant, Mismatch mismatch);

}  // namespace aprkit::templates
