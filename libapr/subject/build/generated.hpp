#pragma once

#include <string>
#include <string_view>

#include "support/files.hpp"

namespace aprkit::detail {

/// Whether a file that is in the user's tree was made by a tool, so that a patch to it would be
/// lost: its first comments say so, its template or grammar lies beside it, or it lies in a build
/// folder. `path` is relative to `root`.
bool looks_generated(const fs::path& root, const fs::path& path, std::string_view text);

}  // namespace aprkit::detail
