#pragma once

// Finds the slices of a failing test that fail.

#include <string>
#include <string_view>
#include <vector>

#include "evaluate/slices/slice_log.hpp"

namespace aprkit::detail {

/// A point at which a test was seen to go wrong.
struct SliceFailure {
  /// What shows it, from the surest sign to the weakest.
  enum class Sign : std::uint8_t {
    death,       ///< A process died
    message,     ///< It printed that a check failed
    difference,  ///< A diff in the test's log has a line that it printed
    status,      ///< It exited with a status other than 0
  };

  Sign sign;
  std::uint32_t process = 0;
  /// What the same test function had called until then, the latest first. No two have one slice.
  std::vector<aprkit_call> calls = {};
  /// The lines that tell of it.
  std::string message = {};
  std::vector<std::uint32_t> stack = {};
};

/// `test_log` is all that the test printed. Empty if nothing shows where it went wrong.
std::vector<SliceFailure> find_failures(const SliceLog& log, std::string_view test_log);

/// Whether a line of a test's output says that a check failed. A count of failures does not.
bool tells_of_failure(std::string_view line);

}  // namespace aprkit::detail
