#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "subject/invocation.hpp"

namespace aprkit::detail {

struct CTestEntry {
  TestCommand test;
  /// What shows that it was skipped: an exit status, or a match of one of these in its log.
  std::optional<int> skip_status = {};
  std::vector<std::string> skip_patterns = {};
  /// The numbers of the tests that CTest runs before it, and whose failure is not its own.
  std::set<std::size_t> predecessors = {};
  /// CTest could not find its program.
  bool lacks_program = false;
};

/// The tests in `ctest --show-only=json-v1`'s output for `build_folder`. Disabled ones are left
/// out, and so are those that clean up after others, with which they run. One that only needs a
/// folder and variables starts directly, which saves starting CTest; the rest run through `ctest`,
/// which is the command with its options. Throws `Error` if the text is not such a list.
std::vector<CTestEntry> parse_ctest_list(std::string_view json, const fs::path& build_folder,
                                         const std::vector<std::string>& ctest = {"ctest"});

/// Asks CTest for them. Of a generator's several configurations, it takes the one that is built.
std::vector<CTestEntry> list_ctest_entries(const SetUpContext& context,
                                           const fs::path& build_folder);

/// The adapter of `--ctest`. `build_folder` is counted from the project's.
SubjectComponent<TestAdapter> ctest_adapter(const fs::path& build_folder);

}  // namespace aprkit::detail
