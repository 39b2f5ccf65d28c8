#pragma once

#include "process/worker.hpp"

namespace aprkit::detail {

/// Without namespaces, a fresh copy of a configured project would work on the original. This has
/// its files, its links and Meson's folders name the copy. Returns whether anything changed, in
/// which case all must be built again.
bool point_project_at_copy(Worker& worker);

}  // namespace aprkit::detail
