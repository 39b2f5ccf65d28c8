#pragma once

// Which flags each command has, and how its arguments are split into them.

#include <string>

#include "values.hpp"

namespace aprkit::driver {

/// Takes the command out of the arguments. General flags may stand before it.
std::string take_command(Words& arguments);

/// Whether the command works on a program.
bool takes_input(const std::string& command);

/// Throws `Error` for a flag that is unknown or does not belong to the command.
Settings parse_flags(const std::string& command, const Words& arguments);

/// The flags of `command`, laid out for --help.
std::string describe_flags(const std::string& command);

}  // namespace aprkit::driver
