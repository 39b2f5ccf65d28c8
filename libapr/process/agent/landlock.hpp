#pragma once

namespace aprkit::detail::agent {

/// Forbids this process and its descendants to change any file outside `folder`. Newer kernels
/// also forbid TCP, and signals to other processes. Returns false if the kernel has no Landlock.
bool confine_to(const char* folder, bool has_network);

}  // namespace aprkit::detail::agent
