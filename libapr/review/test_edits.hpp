#pragma once

// Reads what a patch does to the tests and the build, in any language, without running anything.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "review/changed_file.hpp"

namespace aprkit::detail {

struct TestEdit {
  /// From the gravest.
  enum class Kind : std::uint8_t {
    disables,  ///< It removes, weakens or skips a check, or switches checks off
    may_skip,  ///< It may do that, but honest tests have such lines too
    alters,    ///< It changes or removes something else, such as an expected value
  };

  Kind kind;
  Place place;
  /// A clause: "removes the check `...`".
  std::string what;
  /// The program now exits with success, which is grave only if a test passes because of the patch.
  bool ends_tests_early = false;
};

/// Ordered by kind. A patch that only adds tests has none.
std::vector<TestEdit> find_test_edits(std::span<const ChangedFile> files);

}  // namespace aprkit::detail
