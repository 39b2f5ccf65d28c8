#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "subject/invocation.hpp"

namespace aprkit::detail {

struct CTestEntry {
  TestCommand test;
  /// What shows that it was skipped: an exit status, or text in its log.
  std::optional<int> skip_status = {};
  std::string skip_text = {};
};

/// The tests in `ctest --show-only=json-v1`'s output for `build_folder`, without disabled ones.
/// One that only needs a folder and variables starts directly, which saves starting CTest; the rest
/// run through it. Throws `Error` if the text is not such a list.
std::vector<CTestEntry> parse_ctest_list(std::string_view json, const fs::path& build_folder);

/// The adapter of `--ctest`. `build_folder` is counted from the project's.
SubjectComponent<TestAdapter> ctest_adapter(const fs::path& build_folder);

}  // namespace aprkit::detail
