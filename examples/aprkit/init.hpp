#pragma once

#include <string>

#include "options.hpp"

namespace aprkit::driver {

/// Writes an aprkit.toml for the working folder, and returns what to tell the user. Throws `Error`
/// if there is one already, or the folder cannot be set up.
std::string write_initial_config(const Options& options);

/// The options, with the build and tests that `aprkit init` would write down. The time that this
/// takes comes out of a budget that they give. Throws `Error` if no tests are found.
Options with_discovered_subject(Options options);

}  // namespace aprkit::driver
