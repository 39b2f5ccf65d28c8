#pragma once

#include <vector>

#include <aprkit/request.hpp>

#include "support/files.hpp"

namespace aprkit::detail {

/// Whether CMake, Meson or a `configure` script has set the folder up for a build.
bool is_configured(const fs::path& folder);

/// The build folders that lie outside `root`, absolute and without links. They are those from which
/// the project takes its tests, and the configured ones that its build command names. Throws
/// `Error` if one does not exist, or holds the project.
std::vector<fs::path> outside_build_folders(const Project& project, const fs::path& root);

}  // namespace aprkit::detail
