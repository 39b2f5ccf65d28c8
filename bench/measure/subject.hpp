#pragma once

#include <string>
#include <vector>

#include "files.hpp"

namespace bench {

struct Test {
  /// NAME.in
  fs::path input;
  /// NAME.out
  fs::path expected;
  std::vector<std::string> arguments = {};
  int status = 0;
};

/// In the order of their names. Throws if there is none, or if one lacks its output.
std::vector<Test> tests_in(const fs::path& folder);

/// Copies what a repair may see: buggy.c and tests/.
void copy_visible_parts(const fs::path& subject, const fs::path& destination);

/// Turns a folder with C files and tests/ into a Make project. `sh check.sh NAME` runs one test,
/// and the file `names` lists them. The script compares exactly, and splits arguments at blanks.
void add_makefile(const fs::path& folder);
bool has_makefile(const fs::path& folder);

/// Gives each test in the folder copies under new names, until it is there `times` times.
void multiply_tests(const fs::path& folder, int times);

}  // namespace bench
