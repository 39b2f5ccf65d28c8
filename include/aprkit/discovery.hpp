#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include <aprkit/export.hpp>
#include <aprkit/request.hpp>

namespace aprkit {

/// How a folder seems to be built and tested.
struct Discovery {
  /// "a CMake project".
  std::string description;
  /// For `Request::input`. What could not be found, such as the tests, is empty.
  std::variant<LooseFiles, Project> input;
};

/// Makes the guess that `aprkit init` writes down. It changes nothing in the folder. Empty if the
/// folder has neither C files nor a build file of CMake, Meson, the autotools or make.
APRKIT_API std::optional<Discovery> discover(const std::filesystem::path& folder);

}  // namespace aprkit
