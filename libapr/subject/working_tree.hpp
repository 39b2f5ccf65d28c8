#pragma once

#include <vector>

#include <aprkit/report.hpp>
#include <aprkit/request.hpp>

#include "support/files.hpp"
#include "support/run_control.hpp"

namespace aprkit::detail {

/// What has changed under `root` since its merge base with `Request::base`, in commits or not. Of
/// the files that git does not track, those count that are sources or tests, and that it does not
/// ignore. git runs in the sandbox. Throws `Error` if there is no such repository or revision.
std::vector<FileChange> changes_since_base(const fs::path& root, const Request& request,
                                           RunControl& run_control);

}  // namespace aprkit::detail
