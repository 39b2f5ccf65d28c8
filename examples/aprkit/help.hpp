#pragma once

#include <string>

#include <aprkit/registry.hpp>

namespace aprkit::driver {

/// For a command, or for aprkit as a whole if `command` is empty.
std::string help_for(const std::string& command, const Registry& registry);

/// Every component, with its plugin and options.
std::string list_components(const Registry& registry);

}  // namespace aprkit::driver
