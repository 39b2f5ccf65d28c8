#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include <aprkit/export.hpp>
#include <aprkit/request.hpp>

namespace aprkit {

/// How a folder is built and tested.
struct Discovery {
  /// "a CMake project".
  std::string description;
  /// For `Request::input`. If no tests were found, the members that name them are empty.
  std::variant<LooseFiles, Project> input;
  /// How many tests a project has, with each test case counted.
  std::size_t tests = 0;
};

/// Finds out what `aprkit init` writes down. It configures and builds a copy of the folder in the
/// sandbox, and asks the build system for the tests. `configure_arguments` go to CMake, Meson,
/// `configure` or make. Of the request, it uses only the budget, the workers, the cache and the
/// callbacks.
///
/// Throws `Error` if the folder holds neither C files nor a build file, or if no build succeeds.
APRKIT_API Discovery discover(const std::filesystem::path& folder,
                              const std::vector<std::string>& configure_arguments = {},
                              const Request& request = {});

}  // namespace aprkit
