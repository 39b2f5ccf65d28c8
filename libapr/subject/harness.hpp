#pragma once

#include <string>
#include <vector>

#include "subject/tests/test_folder.hpp"

namespace aprkit::detail {

/// What makes a program of files that have a specification. No patch sees any of it.
struct Harness {
  /// Relative to the root. The epilogue follows its text.
  std::string entry_file = {};
  std::string epilogue = {};
  /// A source of its own. Only with one is the prelude put before every source.
  std::string support = {};
  std::string prelude = {};
  /// More compiler flags, with a space before them.
  std::string flags = {};
  std::vector<TestCase> tests = {};
};

}  // namespace aprkit::detail
