#pragma once

#include <string>

#include "automaton.hpp"

namespace aprkit::agr {

/// In a property, `error=true` makes a state accepting. In a component with no `accepting=true`,
/// all are. Throws `Error`, which names the file and the line.
Draft read_dot(const std::string& text, const std::string& file, bool is_property);

std::string write_dot(const Automaton& automaton, const std::string& name);

}  // namespace aprkit::agr
