#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace aprkit::driver {

/// How a folder seems to be built and tested. What could not be found is empty.
struct Survey {
  /// "a CMake project"
  std::string kind;
  std::string build = {};
  std::string test = {};
  std::vector<std::string> test_names = {};
  std::string ctest = {};
  /// For loose files.
  std::vector<std::string> files = {};
  std::string tests = {};
};

/// Reads the folder's build files, and runs nothing. Empty if it knows none of them.
std::optional<Survey> survey(const std::filesystem::path& folder);

}  // namespace aprkit::driver
