#include "subject/build/outside_folders.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>
#include <llvm/ADT/StringExtras.h>

#include <aprkit/error.hpp>

namespace aprkit::detail {
namespace {

/// All that could be a path: the words, and what stands between quotes.
std::vector<std::string> paths_in(llvm::StringRef command) {
  llvm::SmallVector<llvm::StringRef> pieces;
  llvm::SplitString(command, pieces, " \t\n;&|()'\"=");
  llvm::SplitString(command, pieces, "'\"");
  return {pieces.begin(), pieces.end()};
}

}  // namespace

bool is_configured(const fs::path& folder) {
  return std::ranges::any_of(std::array{"CMakeCache.txt", "meson-private", "config.status"},
                             [&](const char* sign) {
                               std::error_code ignored;
                               return fs::exists(folder / sign, ignored);
                             });
}

std::vector<fs::path> outside_build_folders(const Project& project, const fs::path& root) {
  std::error_code ignored;
  std::set<fs::path> folders;
  for (const fs::path& given : {project.ctest, project.meson, project.automake}) {
    const fs::path place = fs::weakly_canonical(root / given, ignored);
    if (given.empty() || relative_within(place, root)) continue;
    if (!fs::is_directory(place, ignored)) {
      throw Error(fmt::format(
          "the build folder {} lies outside the project, and does not exist.\nMake it first. It "
          "may be empty: aprkit works on a copy of it.",
          given.string()));
    }
    if (relative_within(root, place)) {
      throw Error(
          fmt::format("the build folder {} holds the project.\nGive that folder to "
                      "--project, or build in another.",
                      given.string()));
    }
    folders.insert(fs::canonical(place));
  }
  for (const std::string& word : paths_in(project.build_command)) {
    const fs::path place = fs::canonical(root / word, ignored);
    if (!place.empty() && is_configured(place) && !relative_within(place, root) &&
        !relative_within(root, place))
      folders.insert(place);
  }
  std::vector<fs::path> outermost;
  for (const fs::path& place : folders) {
    if (outermost.empty() || !relative_within(place, outermost.back())) outermost.push_back(place);
  }
  return outermost;
}

}  // namespace aprkit::detail
