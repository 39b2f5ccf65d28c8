#pragma once

#include <filesystem>
#include <string>

namespace aprkit::driver {

/// Writes a commented aprkit.toml for the folder, and returns what to tell the user. Throws `Error`
/// if there is one already, or nothing that can be built.
std::string write_initial_config(const std::filesystem::path& folder);

}  // namespace aprkit::driver
