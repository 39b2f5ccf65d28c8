#pragma once

#include <set>
#include <span>
#include <string>

#include <aprkit/report.hpp>

#include "symbolic/engine/code.hpp"

namespace aprkit::detail::symbolic {

/// The lines that have code, in the functions that the entry reaches, and that the changes touch in
/// more than layout and comments. `code` is made of the text `side` of each change.
std::set<Place> changed_places(const Code& code, const std::string& entry,
                               std::span<const FileChange> changes, std::string FileChange::* side);

}  // namespace aprkit::detail::symbolic
