#pragma once

#include <string>
#include <vector>

#include "subject/invocation.hpp"

namespace aprkit::detail {

/// A folder that Automake's recursion reaches, with the values that make gives its variables.
struct AutomakeFolder {
  /// Counted from the build folder.
  fs::path path;
  std::vector<std::string> tests;
  /// What `make check` builds before it runs them.
  std::vector<std::string> check_programs;
};

/// Asks make in each folder of a configured project. `build_folder` is counted from the project's.
std::vector<AutomakeFolder> list_automake_folders(const SetUpContext& context,
                                                  const fs::path& build_folder);

/// The adapter of `--automake`. Each of `TESTS` runs through the project's own harness.
SubjectComponent<TestAdapter> automake_adapter(const fs::path& build_folder);

}  // namespace aprkit::detail
