#include "subject/build/file_selection.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <array>

#include "support/files.hpp"

namespace aprkit::detail {

bool looks_like_test_code(const fs::path& path) {
  constexpr std::array folders = {"test",      "tests",      "testsuite", "testing",  "t",
                                  "*[-_]test", "*[-_]tests", "unittest*", "test[-_]*"};
  constexpr std::array stems = {"test",      "tests",      "test[-_0-9]*",
                                "*[-_]test", "*[-_]tests", "*unittest*"};
  const auto matches = [](const auto& globs, const fs::path& name) {
    return std::ranges::any_of(
        globs, [&](const char* glob) { return ::fnmatch(glob, name.c_str(), FNM_CASEFOLD) == 0; });
  };
  const fs::path parents = path.parent_path();
  return matches(stems, path.stem()) || std::ranges::any_of(parents, [&](const fs::path& folder) {
           return matches(folders, folder);
         });
}

bool FileSelection::names(const std::string& path) const {
  return std::ranges::any_of(globs_, [&](const std::string& given) {
    return fs::path(given).lexically_normal() == path || given == fs::path(path).filename();
  });
}

bool FileSelection::selects(const std::string& path) const {
  if (globs_.empty()) return !looks_like_test_code(path);
  return std::ranges::any_of(globs_, [&](const std::string& given) {
    std::string glob = fs::path(given).lexically_normal();
    if (glob.ends_with('/')) glob.pop_back();
    return ::fnmatch(glob.c_str(), path.c_str(), FNM_LEADING_DIR) == 0 ||
           ::fnmatch(glob.c_str(), fs::path(path).filename().c_str(), 0) == 0;
  });
}

}  // namespace aprkit::detail
