#pragma once

#include "support/files.hpp"

namespace aprkit::detail {

/// Whether all that the executable imports is known to keep its state in the process's memory and
/// standard streams, so that restoring those undoes a run. False if it cannot be told.
bool imports_are_resettable(const fs::path& executable);

}  // namespace aprkit::detail
