#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "process/worker.hpp"

namespace aprkit::detail {

/// How to run one of a project's tests.
struct ProjectTest {
  std::string name;
  std::vector<std::string> arguments;
  /// Absolute, or relative to the project's folder.
  fs::path directory = {};
  std::vector<std::string> environment = {};
  /// What shows that it was skipped: an exit status, or text in its log.
  std::optional<int> skip_status = {};
  std::string skip_text = {};
};

/// The tests in `ctest --show-only=json-v1`'s output for `build_folder`, without disabled ones.
/// One that only needs a folder and variables starts directly, which saves starting CTest; the rest
/// run through it. Throws `Error` if the text is not such a list.
std::vector<ProjectTest> parse_ctest_list(std::string_view json, const fs::path& build_folder);

/// Asks CTest in the worker's tree, which must be built. Throws `Error` if it has no tests.
std::vector<ProjectTest> list_ctest_tests(Worker& worker, const fs::path& build_folder);

}  // namespace aprkit::detail
